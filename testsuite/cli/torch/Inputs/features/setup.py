"""Two extensions whose kernels have the same names.

import this, which is no statement
"""
from __future__ import (
    annotations,
)

import torch
from setuptools import setup
from torch.utils.cpp_extension import CUDA_HOME, BuildExtension, CUDAExtension

if not torch.cuda.is_available() or CUDA_HOME is None:
    raise NotImplementedError("this needs CUDA")

setup(
    name="features",
    ext_modules=[
        CUDAExtension(
            "features",
            ["module.cpp", "stubs.cpp", "operators.cu", "reverse.cu"],
            define_macros=[("WITH_CUDA", None)],
            extra_compile_args={"cxx": ["-O0"], "nvcc": ["-DOFFSET=100"]},
        ),
        CUDAExtension("other", ["other.cu"]),
    ],
    cmdclass={"build_ext": BuildExtension.with_options(no_python_abi_suffix=True)},
)
