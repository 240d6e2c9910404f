"""Holds the parser's declarations of CUDA against the toolkit's headers.

usage: toolkit_headers.py REPOSITORY NVCC SCRATCH

One probe, built against each, prints the constants, layouts and signatures that both declare.
"""

import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

root, nvcc, scratch = Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])
HEADER = "#include <cuda_runtime_api.h>\n"
# These keep members that newer toolkits dropped, so only the types of their members are compared.
OWN_LAYOUT = {"cudaDeviceProp", "cudaFuncAttributes", "cudaPointerAttributes"}
# The translator states one version on every machine, and these functions have that version's form.
OWN_VERSION = {"CUDART_VERSION", "cudaMemAdvise", "cudaMemPrefetchAsync"}
OWN_VERSION |= {"cudaGraphAddDependencies", "cudaGraphGetEdges"}
UNSUPPORTED = [
    name
    for file in root.glob("rules/kp/*.json")
    for rule in json.loads(file.read_text())["rules"]
    for name in rule.get("unsupported", [])
]


@dataclass
class Names:
    constants: set[str] = field(default_factory=set)
    functions: set[str] = field(default_factory=set)
    members: set[tuple[str, str]] = field(default_factory=set)


def output(*command: object, text: str = "") -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, input=text, text=True, check=True, stdout=subprocess.PIPE).stdout


def declared(folder: str) -> Names:
    compile_c = ["clang-22", "-w", "-xc", "-", f"-I{folder}"]
    tree = output(*compile_c, "-fsyntax-only", "-Xclang", "-ast-dump=json", text=HEADER)
    names = Names()
    for node in json.loads(tree)["inner"]:
        name = node.get("name", "")
        inner = [(child["kind"], child.get("name")) for child in node.get("inner", [])]
        names.constants |= {child for kind, child in inner if kind == "EnumConstantDecl"}
        if node["kind"] == "FunctionDecl" and name.startswith("cuda"):
            names.functions.add(name)
        if node["kind"] == "RecordDecl" and name:
            names.members |= {(name, part) for kind, part in inner if kind == "FieldDecl" and part}
    macros = output(*compile_c, "-E", "-dM", text=HEADER)
    names.constants |= set(re.findall(r"^#define ((?:cuda|CUDA)\w+) .*\d", macros, re.MULTILINE))
    return names


def is_unsupported(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in UNSUPPORTED)


def matters(name: str) -> bool:
    """What is unsupported need only parse, since it ends in a diagnostic."""
    return name not in OWN_VERSION and not is_unsupported(name)


def probe(ours: Names, theirs: Names) -> str:
    facts = [f"(long)({name})" for name in ours.constants & theirs.constants if matters(name)]
    facts += [
        f"typeid(decltype({name})).name()"
        for name in ours.functions & theirs.functions
        if matters(name)
    ]
    for record, member in ours.members & theirs.members:
        if not matters(record):
            continue
        facts.append(f"typeid({record}::{member}).name()")
        if record not in OWN_LAYOUT:
            facts += [f"offsetof({record}, {member})", f"sizeof({record})", f"alignof({record})"]
    assert len(facts) > 500
    lines = [f'std::cout << "{fact} = " << {fact} << "\\n";\n' for fact in sorted(set(facts))]
    return f"{HEADER}#include <iostream>\n#include <typeinfo>\nint main() {{\n{''.join(lines)}}}"


def facts_in(folder: str, program: str) -> list[str]:
    output("clang++-22", "-w", "-xc++", "-", f"-I{folder}", "-o", scratch, text=program)
    return output(scratch).splitlines()


def main() -> None:
    read = output(nvcc, "-M", "-x", "cu", "/dev/null").split()
    toolkit = next(str(Path(path).parent) for path in read if path.endswith("/cuda_runtime_api.h"))
    parser = str(root / "cuda")
    ours, theirs = declared(parser), declared(toolkit)
    program = probe(ours, theirs)
    faults = [
        f"{mine}, but the toolkit has {real.split(' = ')[1]}"
        for mine, real in zip(facts_in(parser, program), facts_in(toolkit, program))
        if mine != real
    ]
    faults += [
        f"{name} is neither declared nor listed as unsupported"
        for name in sorted(theirs.functions - ours.functions)
        if not is_unsupported(name)
    ]
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
