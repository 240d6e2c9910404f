"""Spells a library's table in C: as NVIDIA declares it, and as translated C files call it."""

import re
from typing import Callable

from api_table import Topic, braced
from cuda_api import NOTICE as CUDA_NOTICE
from cuda_api import CudaSpeller
from library_native import native_includes, native_name, platform_test
from library_table import Item, Library, c_name
from runtime_api import NOTICE, c_names, comment, host_entries

Speller = Callable[[str], str]


def speller(
    library: Library, core: dict[str, str], name_of: Callable[[Library, Item], str]
) -> Speller:
    """Respells the names of types. One that starts with :: is the core's."""
    names = dict(core) | {f"::{name}": spelled for name, spelled in core.items()}
    for owner in library.with_used():
        for item in owner.items:
            if item.kind not in ("call", "constant"):
                own = owner.path(item.name)
                names[own] = name_of(owner, item)
                if owner.namespace == library.namespace or "::" not in own:
                    names[item.name.lstrip(":")] = names[own]
    return lambda text: re.sub(r"[\w:]+", lambda word: names.get(word[0], word[0]), text)


def core_types(table: list[Topic], spellings: dict[str, str]) -> dict[str, str]:
    return {
        entry.name: spellings[entry.name]
        for entry in host_entries(table)
        if entry.kind not in ("call", "constant")
    }


def type_declaration(
    item: Item, names: list[str], tag: str, members: list[str], spell: Speller
) -> str:
    match item.kind:
        case "handle":
            return f"typedef struct {tag}* {names[0]};"
        case "const_handle":
            return f"typedef const __typeof__(*({spell(item.type)})0)* {names[0]};"
        case "alias":
            element, bracket, size = spell(item.type).partition("[")
            return f"typedef {element} {names[0]}{bracket}{size};"
        case "constant":
            return f"#define {names[0]} ({item.value})"
    return braced(
        f"typedef {item.kind} {tag}".rstrip(),
        members + [f"{spell(line)};" for line in item.fields],
        " " + ", ".join(names),
    )


def cuda_declarations(library: Library, table: list[Topic]) -> dict[str, str]:
    """By their paths among the translator's CUDA declarations."""
    core = core_types(table, CudaSpeller(table).names) | {"half": "__half"}
    core |= {name: spellings[0] for name, spellings in library.conversions.items()}
    spell = speller(library, core, lambda _, item: item.cuda[0])
    tags = {item.name: item.cuda_tag for item in library.items}
    types = [
        f"typedef const struct {tags[item.type]}* {item.cuda[0]};"
        if item.kind == "const_handle"
        else type_declaration(
            item,
            item.cuda,
            item.cuda_tag,
            [f"{value.cuda} = {value.number}," for value in item.values],
            spell,
        )
        for item in library.items
        if item.kind != "call"
    ]
    calls = []
    for item in library.calls():
        for variant in item.variants():
            lines = [
                f"{spell(item.result)} {name}({spell(', '.join(variant.parameters)) or 'void'});"
                for name in variant.cuda
            ]
            calls += (
                ["#ifdef __cplusplus", *lines, "#endif"] if variant.element == "half" else lines
            )
    return {
        f"kernport/api/{library.name}_{part}.h": "\n".join(
            [CUDA_NOTICE + "#pragma once\n", *lines, ""]
        )
        for part, lines in (("types", types), ("functions", calls))
    }


def native_platforms(library: Library) -> list[str]:
    """Where a C file calls the native library itself."""
    return [] if library.loads else list(library.native)


def native_macros(library: Library, platform: str, spell: Speller) -> list[str]:
    lines = native_includes(library, platform)
    for item in library.items:
        if platform == "hip" and not item.hip:
            continue
        own = c_name(library.path(item.name))
        if item.kind in ("constant", "const_handle") or (
            item.kind == "alias" and not item.is_native
        ):
            lines.append(type_declaration(item, [own], "", [], spell))
            continue
        lines += [
            f"#define {c_name(library.path(item.name, variant.element))} "
            f"{native_name(variant.cuda[0], item.hip, platform)}"
            for variant in item.variants()
        ]
        for value in item.distinct_values():
            if platform == "cuda" or value.hip:
                meaning = (
                    f"(({own}){value.number})"
                    if item.by_number
                    else native_name(value.cuda, value.hip, platform)
                )
                lines.append(f"#define {c_name(library.path(value.name))} {meaning}")
    return lines


def c_speller(library: Library, table: list[Topic]) -> Speller:
    core = core_types(table, c_names(host_entries(table)))
    core |= {
        name: c_name(library.path(spellings[1])) for name, spellings in library.conversions.items()
    }
    return speller(library, core, lambda owner, item: c_name(owner.path(item.name)))


def c_calls(library: Library, spell: Speller) -> list[tuple[str, str, list[str]]]:
    """The result, path and parameters of each that C can make."""
    return [
        (
            spell(item.result),
            library.path(item.name, variant.element),
            [spell(parameter) for parameter in variant.parameters],
        )
        for item in library.calls()
        for variant in item.variants()
        if variant.element != "half"
    ]


def c_header(library: Library, header: str, table: list[Topic]) -> str:
    spell = c_speller(library, table)
    lines = [
        NOTICE
        + comment(
            f"<{header}> for C files, where kp::a::b<T> is called kp_a_b_T. In "
            "C++ these are the kp:: names themselves."
        )
        + "#pragma once\n",
        "#include <kp/c_api.h>",
        "#include <kp/c/complex.h>",
        "#include <kp/detail/library_versions.h>",
        *(f"#include <kp/c/{used.name}.h>" for used in library.uses),
        "\n#ifdef __cplusplus",
        f'#include <stdio.h>\nextern "C++" {{\n#include <{header}>\n}}',
        *dict.fromkeys(f"#define {c_name(path)} kp::{path}" for _, _, path in library.renames()),
    ]
    for platform in native_platforms(library):
        lines += [f"\n#elif {platform_test(platform)}", *native_macros(library, platform, spell)]
    lines.append("\n#else")
    for item in library.items:
        if item.kind != "call":
            own = c_name(library.path(item.name))
            members = [
                f"{c_name(library.path(value.name))} = {value.number},"
                for value in item.distinct_values()
            ]
            tag = c_name(library.path(item.object)) if item.object else own
            lines.append(type_declaration(item, [own], tag, members, spell))
    lines += [
        f"{result} {c_name(path)}({', '.join(parameters) or 'void'});"
        for result, path, parameters in c_calls(library, spell)
    ]
    return "\n".join([*lines, "#endif\n"])


def c_source(library: Library, table: list[Topic]) -> str:
    tests = [f"!{platform_test(platform)}" for platform in native_platforms(library)]
    lines = [
        NOTICE + f"// The functions of <kp/c/{library.name}.h>.",
        "#include <kp/detail/config.hpp>\n",
        f"#if {' && '.join(tests) or 1}",
        f"#include <kp/c/{library.name}.h>\n",
        'extern "C" {',
    ]
    for result, path, parameters in c_calls(library, c_speller(library, table)):
        named = ", ".join(f"{kind} p{at}" for at, kind in enumerate(parameters))
        passed = ", ".join(f"p{at}" for at in range(len(parameters)))
        lines += [
            f"#undef {c_name(path)}",
            f"{result} {c_name(path)}({named}) {{ return kp::{path}({passed}); }}",
        ]
    return "\n".join([*lines, "}", "#endif\n"])
