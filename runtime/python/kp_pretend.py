"""Shows a setup.py a machine with CUDA, so that it lists its kernels whatever PyTorch is."""

import os
import re
from pathlib import Path
from types import SimpleNamespace

import torch
from torch.utils import cpp_extension

CUDA_VERSION = "12.8"


def use_toolkit(folder: Path) -> None:
    """Has PyTorch compile .cu files, as they are, with the folder's bin/nvcc."""
    os.environ["CUDA_HOME"] = cpp_extension.CUDA_HOME = str(folder)
    os.environ.pop("PYTORCH_NVCC", None)
    cpp_extension.IS_HIP_EXTENSION = False


def leave_out_architectures() -> None:
    cpp_extension._get_cuda_arch_flags = lambda cflags=None: []


def pretend_gpu() -> None:
    """The GPU is the one that the runtime claims to be."""
    config = Path(__file__).parents[1] / "include/kp/detail/config.hpp"
    number = re.findall(rb"#define KP_PORTABLE_ARCH (\d+)", config.read_bytes())[0]
    major, minor = divmod(int(number) // 10, 10)
    properties = SimpleNamespace(major=major, minor=minor, name="kp")
    torch.version.cuda, torch.version.hip = CUDA_VERSION, None
    torch.cuda.is_available = lambda: True
    torch.cuda.device_count = lambda: 1
    torch.cuda.current_device = lambda: 0
    torch.cuda.get_arch_list = lambda: [f"sm_{major}{minor}"]
    torch.cuda.get_device_capability = lambda device=None: (major, minor)
    torch.cuda.get_device_properties = lambda device=None: properties
    cpp_extension.ROCM_HOME = None
    cpp_extension._check_cuda_version = lambda *compiler: None
    leave_out_architectures()
