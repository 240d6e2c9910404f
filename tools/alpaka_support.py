"""Joins the parts of the alpaka target's helper header that the runtime has too."""

import json
import re

from api_table import ROOT, Topic

SHARED = "include/kp"
CPU, GPU = (f"backends/{family}/include/kp/backend" for family in ("cpu", "gpu"))
RESPELLED = {
    "kp": "kpa", "Acc": "Thread", "acc.thread": "acc.index", "max_block_threads": "most_threads",
    "KP_BACKEND_NAMESPACE": "KPA_NAMESPACE", "KP_CHECKED": "0", "KP_DETAIL_NVIDIA_PASS": "0",
    "KP_BACKEND_CUDA": "ALPAKA_ACC_GPU_CUDA_ENABLED",
    "KP_BACKEND_HIP": "ALPAKA_ACC_GPU_HIP_ENABLED",
    "KP_FN_ACC": "ALPAKA_FN_ACC", "KP_FN_HOST_ACC": "ALPAKA_FN_HOST_ACC",
}


def joined(folder: str, headers: str) -> str:
    """The helper's config.hpp and threads.hpp stand for what they include."""
    lines = [line for header in headers.split()
             for line in (ROOT / "runtime" / folder / header).read_text("utf-8").splitlines()
             if not line.startswith(("#pragma once", "#include"))]
    text = re.sub(rf"\b({'|'.join(map(re.escape, RESPELLED))}|KP_\w+)\b",
                  lambda name: RESPELLED.get(name[0], "KPA" + name[0][2:]), "\n".join([*lines, ""]))
    return re.sub(r"\n{3,}", "\n\n", text)


def plain_names() -> str:
    return "".join([
        "#if !KPA_ON_GPU\n",
        joined(SHARED, "vector_structs.h"),
        joined(f"{SHARED}/math", "vector_types.hpp min_max.hpp algorithms.hpp special.hpp"),
        "#endif\n"])


def intrinsics() -> str:
    return joined(f"{SHARED}/intrinsics", """shift.hpp saturation.hpp ../math/exp_log.hpp
        bit_cast.hpp integer.hpp rounding.hpp rounded.hpp conversion.hpp fast_math.hpp
        load_store.hpp""")


def collectives() -> str:
    """Barriers, warp operations, waits and atomics of a single thread."""
    of_family = "atomic.hpp barrier.hpp spin.hpp warp.hpp"
    return "".join([
        joined(f"{SHARED}/detail", "warp_operation.hpp handshake.hpp"),
        "#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED)\n", joined(GPU, "lanes_cuda.hpp"),
        "#elif KPA_ON_GPU\n", joined(GPU, "lanes_hip.hpp"),
        "#endif\n#if KPA_ON_GPU\n", joined(GPU, of_family),
        "#else\n", joined(CPU, of_family),
        joined("backends/cpu/src", "warp_state.hpp block_schedule.hpp"),
        "#endif\n",
        joined(SHARED, """spin.hpp warp.hpp kernel/atomic.hpp kernel/fence.hpp
            kernel/ordered_atomic.hpp""")])


def error_list(table: list[Topic]) -> str:
    errors = next(entry for topic in table for entry in topic.entries if entry.name == "Error")
    rows = (f"  X({error.name}, {error.value}, {error.cuda.removeprefix('cuda')}, "
            f"{json.dumps(error.note)})" for error in errors.values)
    return " \\\n".join(["#define KPA_DETAIL_ERRORS(X)", *rows]) + "\n"


def support_files(table: list[Topic]) -> dict[str, str]:
    """By their paths in the pack."""
    return {
        "support/joined/plain_names.hpp": plain_names(),
        "support/joined/collectives.hpp": collectives(),
        "support/joined/intrinsics.hpp": intrinsics(),
        "support/joined/error_list.hpp": error_list(table),
    }
