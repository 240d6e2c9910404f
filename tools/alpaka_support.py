"""Joins the parts of the alpaka target's helper header that the runtime has too."""

import json
import re

from api_table import ROOT, Topic

# In order, and with nothing that needs a back end's own headers.
PLAIN_NAMES = ["vector_structs.h", "vector_types.hpp", "math/min_max.hpp", "math/algorithms.hpp",
               "math/special.hpp"]
INTRINSICS = ["shift.hpp", "math/exp_log.hpp", *(
    f"intrinsics/{name}.hpp"
    for name in ("bit_cast", "integer", "rounding", "rounded", "conversion", "fast_math",
                 "load_store"))]
RESPELLED = {"kp": "kpa", "KP_BACKEND_NAMESPACE": "KPA_NAMESPACE", "KP_FN_ACC": "ALPAKA_FN_ACC",
             "KP_FN_HOST_ACC": "ALPAKA_FN_HOST_ACC"}


def joined(headers: list[str]) -> str:
    """The helper's config.hpp stands for what they include."""
    lines = [line for header in headers
             for line in (ROOT / "runtime/include/kp" / header).read_text("utf-8").splitlines()
             if not line.startswith(("#pragma once", "#include"))]
    text = re.sub(r"\b(kp|KP_\w+)\b", lambda name: RESPELLED.get(name[0], "KPA" + name[0][2:]),
                  "\n".join([*lines, ""]))
    return re.sub(r"\n{3,}", "\n\n", text)


def error_list(table: list[Topic]) -> str:
    errors = next(entry for topic in table for entry in topic.entries if entry.name == "Error")
    rows = (f"  X({error.name}, {error.value}, {error.cuda.removeprefix('cuda')}, "
            f"{json.dumps(error.note)})" for error in errors.values)
    return " \\\n".join(["#define KPA_DETAIL_ERRORS(X)", *rows]) + "\n"


def support_files(table: list[Topic]) -> dict[str, str]:
    """By their paths in the pack."""
    return {
        "support/joined/plain_names.hpp": f"#if !KPA_ON_GPU\n{joined(PLAIN_NAMES)}#endif\n",
        "support/joined/intrinsics.hpp": joined(INTRINSICS),
        "support/joined/error_list.hpp": error_list(table),
    }
