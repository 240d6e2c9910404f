"""Spells the API table as the translator's CUDA declarations, its renames and its libcudart."""

from collections import defaultdict

from api_table import Entry, Topic, braced, respelled
from library_table import Library
from runtime_api import c_names, c_value, host_entries, members, twin_mark

NOTICE = "// Generated from runtime/data/api by tools/generate.py. Do not edit.\n"
TAGGED = {"enum": "enum", "struct": "struct", "union": "union", "opaque": "struct"}


def tagged_name(entry: Entry) -> str:
    return f"{TAGGED[entry.kind]} {entry.cuda_tag or entry.cuda[0]}"


class CudaSpeller:
    def __init__(self, table: list[Topic]) -> None:
        self.names: dict[str, str] = {}
        for entry in host_entries(table):
            self.names |= {value.name: value.cuda for value in entry.values}
            if entry.kind in TAGGED:
                self.names[entry.name] = next(iter(entry.typedefs()), tagged_name(entry))
            elif entry.cuda and entry.kind != "call":
                self.names[entry.name] = entry.cuda[0]
        self.names["nullptr"] = "0"

    def spell(self, text: str) -> str:
        return respelled(text, self.names)

    def parameters(self, entry: Entry, with_defaults: bool = False) -> str:
        listed = []
        for parameter in entry.named_parameters():
            default = self.spell(parameter.default) if with_defaults else ""
            suffix = f" KERNPORT_DEFAULT({default})" if default else ""
            listed.append(f"{self.spell(parameter.type)} {parameter.name}{suffix}")
        return ", ".join(listed) or "void"

    def declarations(self, entry: Entry) -> list[str]:
        if entry.kind not in TAGGED:
            names = [] if entry.inline_in_cuda else entry.cuda
            return [self.declaration(entry, name) for name in names]
        head = tagged_name(entry)
        return [f"{head};" if entry.kind == "opaque"
                else braced(head, [self.spell(line) for line in members(entry)]),
                *(f"typedef {head} {name};" for name in entry.typedefs())]

    def declaration(self, entry: Entry, name: str) -> str:
        match entry.kind:
            case "handle":
                return f"typedef struct {entry.cuda_tag}* {name};"
            case "alias":
                return f"typedef {self.spell(entry.type)} {name};"
            case "callback":
                return f"typedef void (*{name})({self.parameters(entry)});"
            case "constant":
                return f"#define {name} {self.spell(c_value(entry))}"
            case "intrinsic":
                spaces = "__host__ __device__" if entry.on_host else "__device__"
                return f"static {spaces} {entry.result} {name}({', '.join(entry.parameters)});"
        spaces = "KERNPORT_ALSO_IN_KERNELS " if entry.in_kernels and name == entry.cuda[0] else ""
        link_name = f" KERNPORT_OWN_LAYOUT({name})" if entry.own_layout else ""
        link_name += twin_mark(entry, "KERNPORT_QUEUED")
        return (f"{spaces}{self.spell(entry.result)} {name}({self.parameters(entry, True)})"
                f"{link_name};")


def declaration_files(table: list[Topic]) -> dict[str, str]:
    """By their paths among the CUDA declarations."""
    speller = CudaSpeller(table)
    lines: dict[str, list[str]] = defaultdict(list)
    for topic in table:
        for entry in topic.entries:
            part = "functions" if entry.kind in ("call", "intrinsic") else "types"
            lines[f"{entry.cuda_file or topic.cuda_file}_{part}"] += speller.declarations(entry)
    return {f"kernport/api/{name}.h": "\n".join([NOTICE + "#pragma once\n", *text, ""])
            for name, text in lines.items()}


def renames(table: list[Topic]) -> dict[str, dict[str, str]]:
    """By the id of their rule."""
    tables: dict[str, dict[str, str]] = defaultdict(dict)
    for topic in table:
        for entry in topic.entries:
            tables[entry.rule] |= {cuda: f"kp::{name}" for cuda, name in entry.renames()}
    return tables


def cudart_source(table: list[Topic]) -> str:
    """The C layer of the toolkit folder: each CUDA function calls the runtime's."""
    speller, names = CudaSpeller(table), c_names(host_entries(table))
    lines = [NOTICE + "#include <kp/c_api.h>\n",
             "#include <cuda_profiler_api.h>\n#include <cuda_runtime_api.h>\n",
             "// The two APIs have the same values and layouts under different names.",
             "#define AS(Type, value) ((union { __typeof__(value) from; Type to; }){value}).to\n"]

    def converted(kind: str, wanted: str, value: str) -> str:
        return value if wanted == kind else f"AS({wanted}, {value})"

    for entry in host_entries([topic for topic in table if topic.cuda_file == "runtime"]):
        if entry.kind != "call" or entry.inline_in_cuda:
            continue
        arguments = ", ".join(converted(p.type, respelled(p.type, names), p.name)
                              for p in entry.named_parameters())
        result = speller.spell(entry.result)
        call = converted(entry.result, result, f"{names[entry.name]}({arguments})")
        lines += [f"{result} {name}({speller.parameters(entry)}) {{ return {call}; }}"
                  for name in entry.cuda]
        # A program that named the runtime's twin itself would link the first core, not its own.
        if entry.can_use_default_queue():
            twin = f"per_thread_{entry.name}({speller.parameters(entry)})"
            passed = ", ".join(p.name for p in entry.named_parameters())
            lines += [f"{result} kp_{twin};",
                      f"{result} kernport_{twin} "
                      f"{{ return kp_per_thread_{entry.name}({passed}); }}"]
    return "\n".join([*lines, ""])


def library_layer(library: Library) -> str:
    """The functions of one of the toolkit's libraries."""
    return NOTICE + "".join(f"KERNPORT_DEFINE({name}, kp::{path})\n"
                            for item, name, path in library.renames() if item.kind == "call")
