"""What kernport asks of the user's Python. It is no part of a translated tree.

ask_torch.py paths   prints PyTorch's C++ standard, CMake prefix and include folders, a line each
ask_torch.py build   runs ./setup.py build_ext with the toolkit in CUDA_HOME
"""

import os
import runpy
import sys
import sysconfig
from pathlib import Path

import kp_pretend
import torch
from torch.utils import cpp_extension


def print_paths() -> None:
    standard = "c++17" if torch.__version__.startswith("1.") else "c++20"
    folders = [*cpp_extension.include_paths(), sysconfig.get_path("include")]
    for answer in standard, torch.utils.cmake_prefix_path, *folders:
        sys.stdout.buffer.write(b"kernport: " + os.fsencode(answer) + b"\n")


def build() -> None:
    kp_pretend.use_toolkit(Path(os.environ["CUDA_HOME"]))
    kp_pretend.pretend_gpu()
    sys.argv = [os.path.abspath("setup.py"), "build_ext", "--force"]
    sys.path.insert(0, os.getcwd())
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    {"paths": print_paths, "build": build}[sys.argv[1]]()
