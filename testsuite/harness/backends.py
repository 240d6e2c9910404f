"""The back ends under test, and what this machine has for each."""

import functools
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

# For a program that is built and never run. HIP keeps its optimiser, which rocPRIM needs.
UNOPTIMISED = {"NVCC_APPEND_FLAGS": "-O0 -Xptxas -O0"}


@functools.cache
def links_with(compiler: str, flag: str) -> bool:
    command = [compiler, "-fopenmp", flag, "-shared", "-x", "c++", os.devnull, "-o", os.devnull]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


@dataclass(frozen=True)
class Backend:
    variable: str  # The environment variable through which kernport takes the compiler.
    compilers: tuple[str, ...]  # The first that is installed is used.
    device: Optional[str] = None  # Exists where the GPU does.
    runs_every_program: bool = True  # Otherwise only those that ask for it, unless it is named.
    offload_flag: Optional[str] = None  # The compiler must link an empty program with it.

    def compiler(self) -> Optional[str]:
        chosen = os.environ.get(self.variable) if self.variable not in ("CXX", "KP_CXX") else None
        return next(filter(None, map(shutil.which, [chosen] if chosen else self.compilers)), None)

    def missing(self) -> Optional[str]:
        compiler = self.compiler()
        if compiler and self.offload_flag and not links_with(compiler, self.offload_flag):
            return f"what {self.compilers[0]} needs for {self.offload_flag}"
        return None if compiler else self.compilers[0]

    def folder_of(self, header: str, compiler: Optional[str] = None) -> Optional[Path]:
        """Where a GPU compiler finds the header of one of its optional libraries."""
        compiler = compiler or str(self.compiler())
        folders = [Path("/usr/include"), Path(compiler).resolve().parent.parent / "include"]
        if self.variable == "CUDACXX":
            command = [compiler, "--dryrun", "-E", "-x", "cu", os.devnull]
            steps = subprocess.run(command, capture_output=True, text=True, check=False).stderr
            folders += map(Path, re.findall(r'INCLUDES="-I([^"]+)"', steps))
        return next((folder for folder in folders if (folder / header).exists()), None)

    def can_run(self) -> bool:
        return self.device is None or os.path.exists(self.device)


# The CPU back ends share nearly all their code, so between them they cover both compilers.
ALL = {
    "serial": Backend("CXX", ("g++",)),
    "openmp": Backend("CXX", ("clang++-22",)),
    "tbb": Backend("CXX", ("g++",), runs_every_program=False),
    "threads": Backend("CXX", ("clang++-22",), runs_every_program=False),
    "stdpar": Backend("CXX", ("g++",), runs_every_program=False),
    "omp-target": Backend("OMPCXX", ("clang++-22",), runs_every_program=False,
                          offload_flag="-fopenmp-targets=x86_64-pc-linux-gnu"),
    "sycl": Backend("SYCLCXX", ("icpx",), runs_every_program=False),
    "cuda": Backend("CUDACXX", ("nvcc", "/usr/local/cuda/bin/nvcc"), "/dev/nvidiactl"),
    "hip": Backend("HIPCXX", ("hipcc", "/opt/rocm/bin/hipcc"), "/dev/kfd"),
    "round-trip": Backend("KP_CXX", ("g++",), runs_every_program=False),
}
