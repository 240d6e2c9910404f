"""Compares what nvcc makes of each kernel before and after translation."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from .backends import flags_of
from .build import Builder
from .commands import Failure, output_of
from .suite import COMMON, PROGRAMS
from .tables import markdown

ARCHITECTURE = "sm_90"
TOLERANCE = 1.02

ENTRY = re.compile(r"Function properties for (\S+)\n"
                   r".*?(\d+) bytes spill stores, (\d+) bytes spill loads\n"
                   r".*?Used (\d+) registers")
CODE_SECTION = re.compile(r"\.text\.(\S+)\s+PROGBITS\s+\S+\s+\S+\s+([0-9a-f]+)")


@dataclass(frozen=True)
class Cost:
    registers: int
    spill_bytes: int
    code_bytes: int

    def is_within(self, original: "Cost") -> bool:
        return (self.registers <= original.registers * TOLERANCE
                and self.code_bytes <= original.code_bytes * TOLERANCE
                and self.spill_bytes <= original.spill_bytes)


def kernel_costs(source: Path, flags: list[str], cubin: Path) -> dict[str, Cost]:
    """The keys are mangled names."""
    log = output_of(["nvcc", "-std=c++17", f"-arch={ARCHITECTURE}", "-cubin", "-Xptxas", "-v",
                     *flags, source, "-o", cubin])
    sections = output_of(["readelf", "--section-headers", "--wide", cubin])
    sizes = {name: int(size, 16) for name, size in CODE_SECTION.findall(sections)}
    costs = {name: Cost(int(registers), int(stores) + int(loads), sizes[name])
             for name, stores, loads, registers in ENTRY.findall(log)}
    if not costs:
        raise Failure(f"nvcc reported no kernel in {source}")
    return costs


def plain_name(mangled: str) -> str:
    match = re.match(r"_Z(\d+)(.*)", mangled)
    return match[2][:int(match[1])] if match else mangled


def translated_cost(name: str, costs: dict[str, Cost]) -> Cost:
    """An entry is named for its functor, which keeps the kernel's name or adds a suffix to it."""
    for functor in (name, f"{name}_kernel"):
        found = [cost for entry, cost in costs.items() if f"{len(functor)}{functor}" in entry]
        if len(found) == 1:
            return found[0]
    raise Failure(f"no single entry stands for {name} among: {', '.join(costs)}")


def compare(builder: Builder, program: str) -> dict[str, tuple[Cost, Cost]]:
    translation = builder.translate(program)
    flags = flags_of("cuda")
    before = kernel_costs(PROGRAMS / program / "main.cu", [f"-I{COMMON}"],
                          builder.path_for(program, "original.cubin"))
    after = kernel_costs(translation.source,
                         [f"-I{translation.common}", *flags.runtime, *flags.kernel],
                         builder.path_for(program, "translated.cubin"))
    return {plain_name(entry): (cost, translated_cost(plain_name(entry), after))
            for entry, cost in before.items()}


def report(builder: Builder, programs: list[str]) -> bool:
    rows = [["program", "kernel", "registers", "spill bytes", "code bytes", "verdict"]]
    for program in programs:
        try:
            kernels = compare(builder, program)
        except Failure as failure:
            print(f"{program}: {failure}", file=sys.stderr)
            rows.append([program, "", "", "", "", "failed"])
            continue
        for name, (before, after) in kernels.items():
            rows.append([program, name, f"{before.registers} / {after.registers}",
                         f"{before.spill_bytes} / {after.spill_bytes}",
                         f"{before.code_bytes} / {after.code_bytes}",
                         "ok" if after.is_within(before) else "worse"])
    print(f"Original / translated, for {ARCHITECTURE}. A kernel is worse if it spills more, or "
          f"grows by over {TOLERANCE - 1:.0%}.\n\n{markdown(rows, labels=2)}")
    return all(row[-1] == "ok" for row in rows[1:])
