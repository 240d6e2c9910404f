"""Lets a setup.py that was written for CUDAExtension build translated code.

    import kp_setup; kp_setup.prepare()

PyTorch's own BuildExtension does the work, with bin/kp-nvcc in the place of nvcc. KP_BACKEND
names the back end. By default that is PyTorch's GPU if its compiler is installed, or else a CPU.
"""

import atexit
import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import kp_pretend
import torch
from torch.utils import cpp_extension

RUNTIME = Path(__file__).resolve().parents[1]
DATA = json.loads((RUNTIME / "data/backends.json").read_bytes())
TORCH_GPU_LIBRARIES = {"cuda": ["c10_cuda", "torch_cuda"], "hip": ["c10_hip", "torch_hip"]}


@functools.cache
def ask_compiler(*question: str) -> str:
    run = subprocess.run(["bash", RUNTIME / "bin/kp-nvcc", *question], stdout=subprocess.PIPE)
    if run.returncode != 0:
        sys.exit(run.returncode)
    return os.fsdecode(run.stdout).rstrip("\n")


@functools.cache
def compiles_with_clang() -> bool:
    command = [os.environ["KP_CXX"], "-dM", "-E", "-x", "c++", os.devnull]
    return b"__clang__" in subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def gpu_compiler(backend: str) -> str:
    """Empty unless PyTorch is built for that GPU, and has found its toolkit."""
    home = {"cuda": cpp_extension.CUDA_HOME, "hip": cpp_extension.ROCM_HOME}[backend]
    if not home or not getattr(torch.version, backend):
        return ""
    return shutil.which(os.path.join(home, "bin", "nvcc" if backend == "cuda" else "hipcc")) or ""


def choose_backend() -> str:
    usable = [name for name in TORCH_GPU_LIBRARIES if gpu_compiler(name)]
    backend = os.environ.get("KP_BACKEND") or next(iter(usable), "")
    if not backend:
        # Every OpenMP library has the functions that g++ calls, but GNU's lacks Clang's.
        has_openmp = torch.backends.openmp.is_available()
        return "openmp" if has_openmp and not compiles_with_clang() else "threads"
    if backend not in DATA["backends"]:
        sys.exit(f"kp: KP_BACKEND is '{backend}'; use one of {' '.join(DATA['backends'])}")
    if "model" in DATA["backends"][backend]:
        sys.exit(f"kp: the {backend} back end has its own memory, which cannot hold tensors")
    if backend in TORCH_GPU_LIBRARIES and backend not in usable:
        sys.exit(f"kp: the {backend} back end needs its toolkit, and a PyTorch built for it")
    return backend


def write_toolkit(backend: str) -> Path:
    """A folder shaped like CUDA's. On that back end it leads to the rest of the real one."""
    folder = Path(os.environ["KP_BUILD_DIR"], backend, "toolkit")
    # PyTorch writes the compiler's path into a command as it is.
    if not re.fullmatch(r"[\w/.+-]+", str(folder)):
        folder = Path(tempfile.mkdtemp())
        atexit.register(shutil.rmtree, folder)
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "bin").mkdir(parents=True)
    (folder / "bin/nvcc").symlink_to(RUNTIME / "bin/kp-nvcc")
    for part in Path(cpp_extension.CUDA_HOME).iterdir() if backend == "cuda" else ():
        if part.name != "bin":
            (folder / part.name).symlink_to(part)
    return folder


def with_cxx17(flags: list[str]) -> list[str]:
    """The runtime needs at least that. PyTorch adds its own standard only if none is named."""
    flags = [re.sub(r"^(-std=\w+\+\+)(11|14|0x|1y)$", r"\g<1>17", flag) for flag in flags]
    is_default_older = torch.__version__.startswith(("1.", "2.0."))
    return ["-std=c++17", *flags] if is_default_older else flags


def add_runtime(extension: Any, backend: str, libraries: tuple[str, ...]) -> None:
    part, is_clang = DATA["parts"]["torch"], compiles_with_clang()
    common = [] if is_clang or backend == "hip" else part["gnu_flags"]
    if backend == "hip":
        common = common + cpp_extension.COMMON_HIP_FLAGS
    host = [f"-isystem{folder}" for folder in ask_compiler("--kp-include-path").split(":")]
    given = extension.extra_compile_args
    flags = dict(given) if isinstance(given, dict) else {"cxx": given, "nvcc": given}
    flags["cxx"] = [*with_cxx17(flags.get("cxx", [])), *common, *host]
    flags["nvcc"] = [*flags.get("nvcc", []), *common]
    extension.extra_compile_args = flags

    names = [name for name in extension.libraries if name not in TORCH_GPU_LIBRARIES["cuda"]]
    names += [*TORCH_GPU_LIBRARIES.get(backend, []), *libraries]
    linked = [flag for name in names for flag in ask_compiler("--kp-library", name).split()]
    extension.libraries = [flag.removeprefix("-l") for flag in linked]
    # PyTorch's libraries bring its own OpenMP, in which the loader then finds these calls.
    core = shlex.split(ask_compiler("--kp-libraries"))
    core = [flag for flag in core if is_clang or flag != "-fopenmp"]
    extension.extra_link_args = [*extension.extra_link_args, *core, *part["link_flags"]]


def prepare(*libraries: str) -> None:
    """Call it before anything is taken from cpp_extension.

    The libraries are those of the toolkit's that the sources call, such as "cublas".
    """
    # CXX may have a launcher before the compiler, and options after it.
    words = ["c++", *shlex.split(os.environ.get("CXX", ""))]
    os.environ.setdefault("KP_CXX", [word for word in words if not word.startswith("-")][-1])
    os.environ.setdefault("KP_BUILD_DIR", os.path.abspath("build/kp"))
    backend = os.environ["KP_BACKEND"] = choose_backend()
    if backend in TORCH_GPU_LIBRARIES:
        variable = "CUDACXX" if backend == "cuda" else "KP_HIPCC"
        os.environ.setdefault(variable, gpu_compiler(backend))
    kp_pretend.use_toolkit(write_toolkit(backend))
    if backend != "cuda":
        kp_pretend.pretend_gpu()
    elif os.environ.get("KP_GPU_ARCH"):
        kp_pretend.leave_out_architectures()

    build_extensions = cpp_extension.BuildExtension.build_extensions

    def build_with_runtime(command: Any) -> None:
        print(f"kp: building for the {backend} back end", file=sys.stderr)
        # Objects of another back end may lie there.
        command.force = command.compiler.force = True
        for extension in command.extensions:
            if extension.language == "c++":
                add_runtime(extension, backend, libraries)
        build_extensions(command)

    cpp_extension.BuildExtension.build_extensions = build_with_runtime
