"""Shows, from each compiler's own report, whether a translated kernel's loop is vectorised."""

import re
from pathlib import Path

from .backends import RUNTIME, flags_of
from .build import OPTIMISED, Builder, Translation
from .commands import output_of

REMARK = re.compile(r"^(.+?):\d+:\d+: (?:optimized: loop vectorized|remark: vectorized loop).*$",
                    re.MULTILINE)


def kernel_remarks(report: str, source: Path) -> list[str]:
    """A kernel's loops lie in the runtime's headers or in main.cu, which has no host loop that
    could be vectorised. Those that fill and check the data lie in problem.hpp, and do not count.
    """
    remarks = []
    for match in REMARK.finditer(report):
        path = Path(match[1]).resolve()
        if path == source or path.is_relative_to(RUNTIME):
            remarks.append(match[0].replace(match[1], path.name, 1))
    return list(dict.fromkeys(remarks))


def vectoriser_report(compiler: str, translation: Translation, target: Path) -> str:
    is_clang = "clang" in output_of([compiler, "--version"])
    flags = flags_of("openmp")
    launcher = ["bash", str(RUNTIME / "bin/kp-derive"), str(target.parent / "derived")]
    return output_of([*launcher, compiler, "-DKP_DERIVE_UNIT", *OPTIMISED, *flags.kernel,
                      *flags.runtime,
                      "-Rpass=loop-vectorize" if is_clang else "-fopt-info-vec",
                      "-I", translation.common, "-x", "c++", "-c", translation.source,
                      "-o", target])


def report(builder: Builder, programs: list[str], compilers: list[str]) -> bool:
    all_vectorised = True
    for program in programs:
        translation = builder.translate(program)
        for compiler in compilers:
            output = vectoriser_report(compiler, translation, builder.path_for(program, "main.o"))
            remarks = kernel_remarks(output, translation.source)
            print(f"{program}, {compiler}: {'vectorised' if remarks else 'NOT vectorised'}")
            for remark in remarks:
                print(f"  {remark}")
            all_vectorised &= bool(remarks)
    return all_vectorised
