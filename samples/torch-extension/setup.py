"""Builds the operator, as any CUDA extension of PyTorch is built."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="rms_norm",
    version="1.0",
    packages=["rms_norm"],
    ext_modules=[CUDAExtension("rms_norm._operators", ["rms_norm.cu"])],
    cmdclass={"build_ext": BuildExtension.with_options(no_python_abi_suffix=True)},
)
