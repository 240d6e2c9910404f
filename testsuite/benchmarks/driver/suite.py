"""What the suite holds: its programs, and the variants in which each is run."""

from dataclasses import dataclass
from pathlib import Path

SUITE = Path(__file__).resolve().parent.parent
REPOSITORY = SUITE.parent.parent
COMMON = SUITE / "common"
PROGRAMS = SUITE / "programs"

TRIAD = "triad"
EMPTY_LAUNCH = "empty-launch"
UNGUARDED = "unguarded"  # The default, without the guards of NVIDIA's arithmetic.
OPENCL_NAMES = {"pocl": "PoCL", "intel": "Intel OpenCL"}
KOKKOS = "kokkos"  # The translation for that target, with the Kokkos that CMake finds.
OTHER_BACKENDS = ("stdpar", "omp-target", "sycl")  # In auto form. The rest run on openmp.
VARIANTS = ("twin", "auto", UNGUARDED, "thread", *OTHER_BACKENDS, KOKKOS, *OPENCL_NAMES)
CHECKED = "check"  # Thread form under the checker, which only --check runs.


@dataclass(frozen=True)
class Compiled:
    """The twin, or the translation in auto or thread form, as one compiler builds it."""

    variant: str
    compiler: str

    def __str__(self) -> str:
        return f"{self.variant} {self.compiler}"


@dataclass(frozen=True)
class OpenCl:
    """The OpenCL twin. Its compiler builds only host code, so one column serves for all."""

    platform: str
    host_compiler: str

    def __str__(self) -> str:
        return OPENCL_NAMES[self.platform]


@dataclass(frozen=True)
class Peer:
    """Ready-built executables, named after the programs."""

    name: str
    folder: Path

    def __str__(self) -> str:
        return self.name


Column = Compiled | OpenCl | Peer


def is_twin(column: Column) -> bool:
    return isinstance(column, Compiled) and column.variant == "twin"


def program_names() -> list[str]:
    return sorted(source.parent.name for source in PROGRAMS.glob("*/main.cu"))
