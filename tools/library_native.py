"""Spells a library's table in C++: with types of its own, and over a GPU's library."""

import re

from api_table import braced
from library_table import Item, Library
from runtime_api import NOTICE, comment

OPENING = "\nnamespace kp {\ninline namespace KP_BACKEND_NAMESPACE {"
CLOSING = "}  // namespace KP_BACKEND_NAMESPACE\n}  // namespace kp\n"


def platform_test(platform: str) -> str:
    return "KP_DETAIL_HAS_TOOLKIT" if platform == "cuda" else "KP_DETAIL_HAS_ROCM"


def native_name(cuda: str, hip: str | bool, platform: str) -> str:
    if platform == "cuda":
        return cuda
    return hip if isinstance(hip, str) else re.sub("^CU", "HIP", re.sub("^cu", "hip", cuda))


def native_includes(library: Library, platform: str) -> list[str]:
    lines = [f"#include <{header}>" for header in library.native[platform].split()]
    if platform == "cuda":
        return lines
    return [
        *(f"#define {macro}" for macro in library.hip_macros),
        "#include <kp/backend/hip_names_hide.inc>",
        *lines,
        "#include <kp/backend/hip_names_restore.inc>",
    ]


def in_namespace(library: Library, lines: list[str]) -> list[str]:
    if library.namespace:
        lines = [
            f"namespace {library.namespace} {{\n",
            *lines,
            f"\n}}  // namespace {library.namespace}",
        ]
    return [OPENING, *lines, CLOSING]


def numbered_values(item: Item) -> list[str]:
    kind = item.name.lstrip(":")
    return [
        f"inline constexpr auto {value.name} = static_cast<{kind}>({value.number});"
        for value in item.distinct_values()
        if not value.name.startswith("::")
    ]


def plain_declaration(item: Item) -> str:
    """What is the same on every back end."""
    if item.kind == "constant":
        return f"{comment(item.doc)}inline constexpr auto {item.name} = {item.value};"
    if item.kind == "const_handle":
        return f"using {item.name} = const std::remove_pointer_t<{item.type}>*;"
    return f"using {item.name} = {item.type.replace('::', 'kp::')};"


def named(parameters: list[str]) -> tuple[str, list[str]]:
    names = [f"p{at}" for at in range(len(parameters))]
    return ", ".join(map(" ".join, zip(parameters, names))), names


def loaded_call(library: Library, item: Item) -> str:
    parameters, names = named(item.parameters)
    arguments = ", ".join([f'"{item.symbol or item.cuda[0]}"', *names])
    return (
        f"inline {item.result} {item.name}({parameters}) "
        f"{{ return detail::call_loaded<{library.namespace}::{item.name}>({arguments}); }}"
    )


def portable_header(library: Library) -> str:
    types, others = [], []
    for item in library.items:
        if item.kind == "enum" and item.by_hand:
            others += numbered_values(item)
        elif item.kind == "enum":
            types.append(
                braced(
                    f"enum {item.name}",
                    [f"{value.name} = {value.number}," for value in item.distinct_values()],
                )
            )
        elif item.kind in ("struct", "union"):
            types.append(
                f"struct {item.name};"
                if item.by_hand
                else braced(f"{item.kind} {item.name}", [f"{line};" for line in item.fields])
            )
        elif item.kind == "handle":
            types += [f"struct {item.object};", f"using {item.name} = {item.object}*;"]
        elif item.kind != "call":
            (others if item.kind == "constant" else types).append(plain_declaration(item))
    if types:
        types = [
            "// As kp::types, this keeps argument-dependent lookup from finding the calls.",
            "namespace types {",
            *dict.fromkeys(types),
            "}  // namespace types",
            "using namespace types;\n",
        ]
    includes = [
        "#include <stddef.h>",
        "#include <stdint.h>\n",
        "#include <type_traits>\n",
        f"#include <{library.header or 'kp/queue.hpp'}>",
    ]
    return "\n".join(
        [
            NOTICE + comment(library.doc) + "#pragma once\n",
            *includes,
            *in_namespace(library, types + others),
        ]
    )


def queries_header(library: Library) -> str:
    """For a library that has no counterpart, and that only NVIDIA's driver can answer for."""
    calls = [loaded_call(library, item) for item in library.calls() if not item.by_hand]
    return "\n".join([NOTICE + "#pragma once", *in_namespace(library, calls)])


def native_call(library: Library, item: Item, platform: str) -> list[str]:
    if library.loads:
        return [loaded_call(library, item)]
    if not item.letters and not (item.late_on_hip and platform == "hip"):
        return [
            f"inline constexpr auto {item.name} = {native_name(item.cuda[0], item.hip, platform)};"
        ]
    real = [re.sub(r"\bR\b", "kp::detail::RealOf<T>", one) for one in item.parameters]
    parameters, names = named([re.sub(r"\bT\b", "kp::detail::Given<T>", one) for one in real])
    passed = ", ".join(f"kp::detail::passed<T>({name})" for name in names)
    if not item.letters:
        return [
            "template <class T = void>",
            f"{item.result} {item.name}({parameters}) "
            f"{{ return {native_name(item.cuda[0], item.hip, platform)}({passed}); }}",
        ]
    if platform == "cuda":
        passed = ", ".join(names)
    arms = [
        f"  if constexpr (std::is_same_v<T, {variant.element}>) "
        f"return {native_name(variant.cuda[0], True, platform)}({passed});"
        for variant in item.variants()
    ]
    return ["template <class T>", f"{item.result} {item.name}({parameters}) {{", *arms, "}"]


def native_header(library: Library, platform: str) -> str:
    lines = []
    for item in library.items:
        if platform == "hip" and not item.hip:
            continue
        if item.kind == "call":
            lines += [] if item.by_hand else native_call(library, item, platform)
        elif item.kind in ("constant", "const_handle") or (
            item.kind == "alias" and not item.is_native
        ):
            lines.append(plain_declaration(item))
        elif not (item.kind == "enum" and item.by_hand):
            lines.append(f"using {item.name} = {native_name(item.cuda[0], item.hip, platform)};")
        # cuda.h names some values only in later versions.
        lines += (
            numbered_values(item)
            if item.by_number or library.loads
            else [
                f"inline constexpr {item.name} {value.name} = "
                f"{native_name(value.cuda, value.hip, platform)};"
                for value in item.distinct_values()
                if platform == "cuda" or value.hip
            ]
        )
    return "\n".join(
        [
            NOTICE + comment(library.doc) + "#pragma once\n",
            "#include <kp/backend/native_library.hpp>\n",
            *native_includes(library, platform),
            *in_namespace(library, lines),
        ]
    )
