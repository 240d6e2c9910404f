#!/usr/bin/env python3
"""Derives <kp/c_api.h> and src/c_api.cpp from the C++ headers of the host API.

Each enum, struct, alias, constant and plain function declaration `kp::x` gets a twin `kp_x`.
Templates, inline functions and `detail` get none. With --check, nothing is written, and the
exit status says whether the files are up to date.
"""

import argparse
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

RUNTIME = Path(__file__).resolve().parent.parent
HEADERS = (
    "error device_properties device queue event memory managed_memory copy pitched_memory symbol "
    "array texture_object kernel_handle occupancy management memory_pool hints graph"
).split()
NOTICE = "// Generated from the C++ headers by tools/generate_c_api.py. Do not edit.\n"
KINDS = {
    "enum": r"enum (\w+) \{(.*)\};",
    "struct": r"struct (\w+) \{(.*)\};",
    "opaque": r"struct (\w+)();",
    "union": r"union (\w+) \{(.*)\};",
    "alias": r"using (\w+) = (.*);",
    "constant": r"inline const(?:expr)? \S+ (\w+) = (.*);",
    "function": r"(?!template|inline|constexpr)[\w *]+? (\w+)\((.*)\);",
}


@dataclass
class Declaration:
    kind: str
    name: str
    body: str
    text: str

    def names(self) -> list[str]:
        return [self.name] + (re.findall(r"(\w+) =", self.body) if self.kind == "enum" else [])


def statements(header: str) -> list[str]:
    """The public namespace-scope statements of a header, each on one line."""
    text = (RUNTIME / "include/kp" / f"{header}.hpp").read_text()
    text = re.sub(r"namespace detail \{.*?\}  // namespace detail", "", text, flags=re.S)
    text = re.sub(r"(?m)^(#|(inline |using )?namespace |\}  // namespace).*|//.*", "", text)
    found, start, depth = [], 0, 0
    for end, character in enumerate(text, 1):
        depth += (character == "{") - (character == "}")
        if depth == 0 and (character == ";" or text[end - 1 : end + 1] == "}\n"):
            found.append(" ".join(text[start:end].split()))
            start = end
    return found


def declarations(header: str) -> list[Declaration]:
    return [
        Declaration(kind, match[1], match[2].strip(), statement)
        for statement in statements(header)
        for kind, pattern in KINDS.items()
        if (match := re.fullmatch(pattern, statement))
    ]


def parameters(function: Declaration) -> str:
    return re.sub(r" = \w+", "", function.body)


def result(function: Declaration) -> str:
    return function.text.split(f" {function.name}(")[0]


def in_c(item: Declaration) -> str:
    if item.kind in ("enum", "struct", "union"):
        return f"\ntypedef {item.kind} {item.name} {{ {item.body} }} {item.name};\n"
    if item.kind == "opaque":
        return f"typedef struct {item.name} {item.name};"
    if item.kind == "alias" and "(*)" in item.body:
        return f"typedef {item.body.replace('(*)', f'(*{item.name})')};"
    if item.kind == "alias":
        return f"typedef {item.body.replace('detail::', 'struct kp_')} {item.name};"
    if item.kind == "constant":
        value = re.sub(r"reinterpret_cast<(\w+)>\((\d)\)", r"((\1)\2)", item.body)
        value = f"({value})" if value.startswith("-") else value.replace("{}", "0")
        return f"#define {item.name} {value}"
    return f"{result(item)} {item.name}({parameters(item) or 'void'});"


def c_header(items: list[Declaration]) -> str:
    names = [name for item in items for name in item.names()]
    twins = re.sub(rf"\b({'|'.join(names)})\b", r"kp_\1", "\n".join(map(in_c, items)))
    macros = "\n".join(f"#define kp_{name} ::kp::{name}" for name in names)
    return f"""{NOTICE}//
// The host API for C files: each name kp::x has a twin kp_x. In C++ the twins are the kp:: names
// themselves, as macros because `struct kp_x` must work, so one header can serve both languages.
#pragma once

#ifdef __cplusplus

// A header that C shares may be included under extern "C".
extern "C++" {{
#include <kp/graph.hpp>
#include <kp/hints.hpp>
#include <kp/host.hpp>
#include <kp/management.hpp>
}}

{macros}

#else

#include <kp/detail/c_prelude.h>

{twins}

#endif
"""


def c_source(items: list[Declaration]) -> str:
    def wrapper(function: Declaration) -> str:
        arguments = ", ".join(re.findall(r"(\w+)(?:,|$)", parameters(function)))
        return (
            f"{result(function)} kp_{function.name}({parameters(function)}) "
            f"{{ return kp::{function.name}({arguments}); }}"
        )

    wrappers = "\n".join(wrapper(item) for item in items if item.kind == "function")
    return f"""{NOTICE}#include <kp/graph.hpp>
#include <kp/hints.hpp>
#include <kp/host.hpp>
#include <kp/management.hpp>

using namespace kp;

extern "C" {{

{wrappers}

}}  // extern "C"
"""


def formatted(text: str, path: Path) -> str:
    tool = shutil.which("clang-format-22") or "clang-format"
    command = [tool, f"--assume-filename={path}"]
    return subprocess.run(command, input=text, text=True, check=True, capture_output=True).stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    items = [item for header in HEADERS for item in declarations(header)]
    status = 0
    for name, generate in (("include/kp/c_api.h", c_header), ("src/c_api.cpp", c_source)):
        path = RUNTIME / name
        text = formatted(generate(items), path)
        if not check:
            path.write_text(text)
        elif path.read_text() != text:
            print(f"{path} is out of date: run {sys.argv[0]}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
