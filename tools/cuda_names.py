"""Writes headers with the toolkit's names, for the system headers that include those."""

from api_table import Topic
from library_table import Library, c_name
from runtime_api import NOTICE, host_entries

CORE_HEADERS = (
    "builtin_types.h",
    "cuda_profiler_api.h",
    "cuda_runtime.h",
    "cuda_runtime_api.h",
    "device_launch_parameters.h",
    "driver_types.h",
    "host_defines.h",
    "vector_functions.h",
    "vector_types.h",
)


def header(includes: list[str], names: dict[str, str]) -> str:
    return "\n".join(
        [
            NOTICE + "#pragma once\n",
            *(f"#include {name}" for name in includes),
            "",
            *(f"#define {name} {meaning}" for name, meaning in names.items()),
            "",
        ]
    )


def cuda_names_files(
    table: list[Topic], libraries: list[Library], entries: dict[str, dict[str, str]]
) -> dict[str, str]:
    """By their paths in the runtime. `entries` are those of libraries.json."""
    core = {cuda: f"kp_{name}" for entry in host_entries(table) for cuda, name in entry.renames()}
    files = {"kp_cuda_names.h": header(["<kp/c_api.h>", '"kp_qualifiers.h"'], core)}
    files |= {name: header(['"kp_cuda_names.h"'], {}) for name in CORE_HEADERS}
    for library in libraries:
        used = [f'"{entries[one.name]["c_header"]}"' for one in library.uses]
        files[entries[library.name]["c_header"]] = header(
            ['"kp_cuda_names.h"', *used, f"<kp/c/{library.name}.h>"],
            {cuda: c_name(path) for _, cuda, path in library.renames()},
        )
    return {f"cuda_names/{name}": text for name, text in files.items()}
