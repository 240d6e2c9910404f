"""Joins the packs of the targets that have a helper header in the place of the runtime.

Each is rules/helper, parts of the runtime's headers, and its own folder, all in its own spelling.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from api_table import ROOT, Topic
from cuda_api import renames
from shell_data import shell_data

SHARED = "include/kp"
CPU, GPU = (f"backends/{family}/include/kp/backend" for family in ("cpu", "gpu"))
# The runtime's words in the spelling of rules/helper, where more than the prefix differs.
IN_HELPER = {
    "kp": "kpx", "Acc": "Thread", "current_acc": "current_thread", "fatal": "stop",
    "KP_BACKEND_NAMESPACE": "KPX_NAMESPACE", "KP_CHECKED": "0", "KP_DETAIL_NVIDIA_PASS": "0",
    "KP_GPU_COMPILER": "KPX_ON_GPU", "KP_DETAIL_HAS_WORKERS": "1",
}


@dataclass(frozen=True)
class Target:
    prefix: str
    words: dict[str, str]
    has_block_form: bool = False  # The runtime's, and not one of its own.
    has_own_builds: bool = False  # It ports a project's Make and CMake files.

    def spelled(self, text: str) -> str:
        text = re.sub(rf"\b({'|'.join(self.words)})\b", lambda word: self.words[word[0]], text)
        return text.replace("kpx", self.prefix).replace("KPX", self.prefix.upper())


TARGETS = {
    "alpaka": Target("kpa", {
        "KPX_LIBRARY": "alpaka", "KPX_FN_ACC": "ALPAKA_FN_ACC", "KPX_FN_HOST": "ALPAKA_FN_HOST",
        "KPX_FN_HOST_ACC": "ALPAKA_FN_HOST_ACC", "KPX_HAS_GPU": "KPA_ON_GPU",
        "KPX_BACKEND_CUDA": "ALPAKA_ACC_GPU_CUDA_ENABLED",
        "KPX_HAS_CUDA": "ALPAKA_ACC_GPU_CUDA_ENABLED",
        "KPX_BACKEND_HIP": "ALPAKA_ACC_GPU_HIP_ENABLED", "max_block_threads": "most_threads"},
        has_own_builds=True),
    "kokkos": Target("kpk", {
        "KPX_LIBRARY": "Kokkos", "KPX_FN_ACC": "KOKKOS_FUNCTION", "KPX_FN_HOST": "",
        "KPX_FN_HOST_ACC": "KOKKOS_FUNCTION", "KPX_HAS_CUDA": "KOKKOS_ENABLE_CUDA"},
        has_block_form=True),
}


def body_of(folder: str, header: str) -> str:
    """The helper's own parts stand for what a header includes first, but not at its end."""
    text = (ROOT / "runtime" / folder / header).read_text("utf-8")
    text = re.sub(r"(?<=namespace kp\n\n)#include <kp/backend/(\w+\.hpp)>\n\Z",
                  lambda last: body_of(folder, last[1]), text)
    return re.sub(r"^#(pragma once|include).*\n", "", text, flags=re.MULTILINE)


def joined(folder: str, headers: str) -> str:
    text = "".join(body_of(folder, header) for header in headers.split())
    text = re.sub(rf"\b({'|'.join(IN_HELPER)}|KP_\w+)\b",
                  lambda name: IN_HELPER.get(name[0], "KPX" + name[0][2:]), text)
    text = text.replace("_KP_", "_KPX_")
    text = re.sub(r"\bthread\(\)", "index()", text).replace("extern __thread", "inline __thread")
    return re.sub(r"\n{3,}", "\n\n", text)


def by_family(on_gpu: str, on_cpu: str) -> str:
    return f"#if KPX_ON_GPU\n{on_gpu}#else\n{on_cpu}#endif\n"


def plain_names() -> str:
    return "".join([
        "#if !KPX_HAS_GPU\n",
        joined(SHARED, "vector_structs.h"),
        joined(f"{SHARED}/math", "vector_types.hpp min_max.hpp algorithms.hpp special.hpp"),
        "#endif\n"])


def intrinsics() -> str:
    return joined(f"{SHARED}/intrinsics", """shift.hpp saturation.hpp ../math/exp_log.hpp
        bit_cast.hpp integer.hpp rounding.hpp rounded.hpp conversion.hpp fast_math.hpp
        load_store.hpp ../detail/device_assert.hpp""")


def collectives() -> str:
    """Barriers, warp operations, waits and atomics of a single thread."""
    of_family = "atomic.hpp barrier.hpp spin.hpp warp.hpp"
    return "".join([
        joined(f"{SHARED}/detail", "warp_operation.hpp handshake.hpp"),
        "#if defined(KPX_BACKEND_CUDA)\n", joined(GPU, "lanes_cuda.hpp"),
        "#elif KPX_ON_GPU\n", joined(GPU, "lanes_hip.hpp"),
        "#endif\n",
        by_family(joined(GPU, of_family), joined(CPU, of_family)
                  + joined("backends/cpu/src", "warp_state.hpp block_schedule.hpp")),
        joined(SHARED, """spin.hpp warp.hpp kernel/atomic.hpp kernel/fence.hpp
            kernel/ordered_atomic.hpp""")])


def block_form() -> str:
    """Regions, element loops, and the collectives of a whole block."""
    return "".join([
        joined(SHARED, "detail/region.hpp"),
        by_family(joined(GPU, "region.hpp collectives.hpp"),
                  joined(CPU, "thread_loop.hpp per_thread.hpp prefetch.hpp region.hpp "
                         "collectives.hpp") + joined("backends/cpu/src", "runs.cpp")),
        joined(SHARED, "kernel/block_form.hpp kernel/block_collectives.hpp elements.hpp "
               "idioms.hpp")])


def management() -> str:
    """The part of NVML that a device's properties answer."""
    text = joined(SHARED, "management.hpp detail/managed_device.hpp ../../src/management.cpp")
    text = re.sub(r"^// (Generated|clang-format|<kpx/).*\n", "", text, flags=re.MULTILINE)
    return re.sub(r"^(?=(ManagementStatus|const char\*) \w+\()", "inline ", text,
                  flags=re.MULTILINE)


def with_management_names(text: str, table: list[Topic]) -> str:
    names = renames(table)["devices.management"]
    rule = {"id": "devices.management",
            "rename": {cuda: name.replace("kp::", "kpx::") for cuda, name in names.items()}}
    return json.dumps(merged(json.loads(text), {"rules": [rule]}), indent=2) + "\n"


def error_list(table: list[Topic]) -> str:
    errors = next(entry for topic in table for entry in topic.entries if entry.name == "Error")
    rows = (f"  X({error.name}, {error.value}, {error.cuda.removeprefix('cuda')}, "
            f"{json.dumps(error.note)})" for error in errors.values)
    return " \\\n".join(["#define KPX_DETAIL_ERRORS(X)", *rows]) + "\n"


def runtime_parts(table: list[Topic], target: Target) -> dict[str, str]:
    parts = {"plain_names": plain_names(), "collectives": collectives(),
             "intrinsics": intrinsics(), "error_list": error_list(table),
             "management": management()}
    if target.has_block_form:
        parts |= {"marks": joined(SHARED, "kernel/marks.hpp"),
                  "occupancy": joined(SHARED, "occupancy.hpp"),
                  "cpu_threads": f"#if !KPX_ON_GPU\n{joined(CPU, 'acc.hpp')}#endif\n",
                  "block_form": block_form()}
    return {f"support/joined/{name}.hpp": text for name, text in parts.items()}


def build_parts() -> dict[str, str]:
    """What stands in for nvcc and its toolkit, apart from all that is particular to a back end."""
    names = """bin/kp-nvcc make/options.sh make/compilers.sh make/kp.mk cmake/KpProject.cmake
        cmake/KpToolkit.cmake cmake/KpFindCuda.cmake cmake/KpData.cmake data/libraries.json
        cmake/language/CMakeDetermineCUDACompiler.cmake
        cmake/language/CMakeTestCUDACompiler.cmake"""
    parts = {name: (ROOT / "runtime" / name).read_text("utf-8") for name in names.split()}
    parts["make/kp.mk"] = parts["make/kp.mk"].split("\n\n", 1)[1]
    parts["make/data.sh"] = shell_data()
    return {f"support/joined/{name}": text for name, text in parts.items()}


def merged(below: dict[str, Any], above: dict[str, Any]) -> dict[str, Any]:
    """A rule or a manifest with what a target says of it: tables by key, and rules by id."""
    result = below | above
    for key in below.keys() & above.keys():
        if key == "rules":
            own = {rule["id"]: rule for rule in above[key]}
            result[key] = [merged(rule, own.pop(rule["id"], {})) for rule in below[key]]
            result[key] += own.values()
        elif key in ("templates", "rename", "files"):
            result[key] = below[key] | above[key]
        elif key == "capabilities":
            result[key] = below[key] + above[key]
    return result


def files_of(folder: str) -> dict[str, str]:
    root = ROOT / "rules" / folder
    return {str(path.relative_to(root)): path.read_text("utf-8")
            for path in sorted(root.rglob("*")) if path.is_file()}


def helper_packs(table: list[Topic]) -> dict[str, str]:
    """The packs' files, by their paths below the folder of all packs."""
    packs: dict[str, str] = {}
    common = files_of("helper")
    common["host.json"] = with_management_names(common["host.json"], table)
    for name, target in TARGETS.items():
        files = {path: target.spelled(text)
                 for path, text in (common | runtime_parts(table, target)).items()}
        if target.has_own_builds:
            files |= build_parts()
        for path, text in files_of(name).items():
            if path in files:
                both = merged(json.loads(files[path]), json.loads(text))
                text = json.dumps(both, indent=2) + "\n"
            files[path] = text
        packs |= {f"{name}/{path}": text for path, text in files.items()}
    return packs
