"""Spells the API table as the runtime's C++ headers, its C layer and its lists."""

import json
import textwrap

from api_table import Entry, Topic, braced, respelled

NOTICE = "// Generated from data/api by tools/generate.py. Do not edit.\n// clang-format off\n"
TYPES = ("enum", "struct", "union", "opaque")


def comment(text: str) -> str:
    return "".join(f"// {line}\n" for line in textwrap.wrap(text, 97))


def members(entry: Entry) -> list[str]:
    return ([f"{value.name} = {value.value}," for value in entry.values]
            + [f"{field};" for field in entry.fields])


def twin_mark(entry: Entry, macro: str = "KP_DETAIL_QUEUED") -> str:
    return f" {macro}({entry.name})" if entry.can_use_default_queue() else ""


def in_cxx(entry: Entry) -> str:
    name, parameters = entry.name, ", ".join(entry.parameters)
    match entry.kind:
        case "opaque":
            return f"struct {name};"
        case "handle":
            return f"using {name} = detail::{entry.object}*;"
        case "alias":
            return f"using {name} = {entry.type};"
        case "callback":
            return f"using {name} = void (*)({parameters});"
        case "constant" if entry.zero_of:
            return f"inline constexpr ZeroFlag<{entry.zero_of}> {name} = {{}};"
        case "constant" if entry.type:
            return (f"inline const {entry.type} {name} = reinterpret_cast<{entry.type}>"
                    f"({entry.value});  // NOLINT(performance-no-int-to-ptr)")
        case "constant":
            return f"inline constexpr int {name} = {entry.value};"
        case "call" if parameters.startswith("Error "):
            return f"{entry.result} {name}({parameters}) KP_DETAIL_ANY_STATUS({name});"
        case "call":
            return f"{entry.result} {name}({parameters}){twin_mark(entry)};"
    return braced(f"{entry.kind} {name}", members(entry))


def with_native_status(entry: Entry, declaration: str) -> str:
    """For <kp/cuda_unit.h>."""
    values = "".join(f"inline constexpr auto {value.name} = static_cast<Error>({value.value});\n"
                     for value in entry.values)
    return (f"#ifdef KP_DETAIL_CUDA_UNIT\nusing Error = ::cudaError;\n{values}"
            f"#else\n{declaration}#endif\n")


def cxx_header(topic: Topic) -> str:
    text = NOTICE + comment(topic.doc) + "#pragma once\n\n"
    text += "".join(f"#include <{header}>\n" for header in topic.includes)
    text += "\nnamespace kp {\ninline namespace KP_BACKEND_NAMESPACE {\n\n"
    for entry in topic.entries:
        declaration = comment(entry.doc) + in_cxx(entry) + "\n"
        if entry.name == "Error":
            declaration = with_native_status(entry, declaration)
        if entry.kind in TYPES:
            declaration = f"\nnamespace types {{\n{declaration}}}\n\n"
        text += declaration
    text += "\n}  // namespace KP_BACKEND_NAMESPACE\n}  // namespace kp\n"
    return text.replace("}\n\n\nnamespace types {\n", "\n").replace("\n\n\n", "\n\n")


def c_parameters(entry: Entry) -> str:
    return ", ".join(f"{p.type} {p.name}" for p in entry.named_parameters())


def in_c(entry: Entry) -> str:
    name = entry.name
    match entry.kind:
        case "opaque":
            return f"typedef struct {name} {name};"
        case "handle":
            return f"typedef struct kp_{entry.object}* {name};"
        case "alias":
            return f"typedef {entry.type} {name};"
        case "callback":
            return f"typedef void (*{name})({c_parameters(entry)});"
        case "constant":
            return f"#define {name} {c_value(entry)}"
        case "call":
            return f"{entry.result} {name}({c_parameters(entry) or 'void'})@;"
    return braced(f"typedef {entry.kind} {name}", members(entry), f" {name}")


def c_value(constant: Entry) -> str:
    if constant.type:
        return f"(({constant.type}){constant.value})"
    return f"({constant.value})" if constant.value.startswith("-") else constant.value


def c_names(entries: list[Entry]) -> dict[str, str]:
    return {name: f"kp_{name}"
            for entry in entries for name in (entry.name, *(v.name for v in entry.values))}


HOST_HEADERS = "".join(f"#include <kp/{name}.hpp>\n"
                       for name in ("graph", "hints", "host", "management"))


def c_header(entries: list[Entry]) -> str:
    names = c_names(entries)
    return "\n".join([
        NOTICE + comment("The host API for C files: kp::x is called kp_x. In C++ those are the "
                         "kp:: names themselves, as macros because `struct kp_x` must work, so "
                         "one header can serve both languages.") + "#pragma once\n",
        "#ifdef __cplusplus\n",
        "// Clang's wrapper of it for OpenMP target does not compile under extern \"C++\".",
        "#include <stdio.h>\n",
        '// A header that C shares may be included under extern "C".',
        f'extern "C++" {{\n{HOST_HEADERS}}}\n',
        *(f"#define {c_name} kp::{name}" for name, c_name in names.items()),
        "\n#else\n\n#include <kp/detail/c_prelude.h>\n",
        *(respelled(in_c(entry), names).replace("@", twin_mark(entry)) for entry in entries),
        "\n#endif\n"])


def c_source(entries: list[Entry]) -> str:
    def wrapper(call: Entry) -> str:
        arguments = ", ".join(parameter.name for parameter in call.named_parameters())
        return (f"{call.result} kp_{call.name}({c_parameters(call)}) "
                f"{{ return kp::{call.name}({arguments}); }}")

    def per_thread_twin(call: Entry) -> str:
        """A blocking transfer becomes its queued form and a wait, if it has one."""
        arguments = ", ".join(f"{p.name} ? {p.name} : per_thread_queue" if p.type == "QueueHandle"
                              else p.name for p in call.named_parameters())
        body = f"return kp::{call.name}({arguments});"
        if any(other.name == f"{call.name}_async" for other in entries):
            body = (f"const Error status = kp::{call.name}_async({arguments}, per_thread_queue); "
                    "return status ? status : synchronize_queue(per_thread_queue);")
        return f"{call.result} kp_per_thread_{call.name}({c_parameters(call)}) {{ {body} }}"

    return "\n".join([NOTICE + HOST_HEADERS, 'using namespace kp;\n\nextern "C" {\n',
                      *(wrapper(entry) for entry in entries if entry.kind == "call"),
                      *(per_thread_twin(call) for call in entries if call.can_use_default_queue()),
                      '\n}  // extern "C"\n'])


def unsupported_source(table: list[Topic]) -> str:
    lines = [NOTICE + "// The calls of the features that a family of back ends may lack.",
             *(f"#include <{topic.header}>" for topic in table if topic.feature),
             '\n#include "last_error.hpp"\n',
             "namespace kp {\ninline namespace KP_BACKEND_NAMESPACE {\n"]
    for topic in table:
        if not topic.feature:
            continue
        lines.append(f"#if !KP_DETAIL_HAS_{topic.feature}")
        lines += [f"{call.result} {call.name}({', '.join(p.type for p in call.named_parameters())})"
                  " { return detail::record(error_not_supported); }"
                  for call in topic.entries if call.kind == "call" and not call.in_shared_core]
        lines.append("#endif\n")
    return "\n".join([*lines, "}  // namespace KP_BACKEND_NAMESPACE\n}  // namespace kp\n"])


def host_entries(table: list[Topic]) -> list[Entry]:
    return [entry for topic in table if topic.header for entry in topic.entries]


def runtime_files(table: list[Topic]) -> dict[str, str]:
    """By their paths in the runtime."""
    entries = host_entries(table)
    values = {entry.name: entry.values for entry in entries}
    return {
        **{f"include/{topic.header}": cxx_header(topic) for topic in table if topic.header},
        "include/kp/c_api.h": c_header(entries),
        "src/c_api.cpp": c_source(entries),
        "src/unsupported.cpp": unsupported_source(table),
        "src/error_texts.inc": NOTICE + "".join(
            f'{{{error.name}, "{error.cuda}", {json.dumps(error.note)}}},\n'
            for error in values["Error"]),
        "src/property_attributes.inc": NOTICE + "".join(
            f"KP_PROPERTY({attribute.note}, {attribute.name})\n"
            for attribute in values["DeviceAttribute"] if attribute.note),
    }
