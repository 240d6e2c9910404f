"""Root mean square normalisation of a matrix's rows."""

from pathlib import Path
from typing import Any

import torch

torch.ops.load_library(str(Path(__file__).with_name("_operators.so")))


class RmsNorm(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        output, scales = torch.ops.rms_norm.forward(rows, weight)
        context.save_for_backward(rows, weight, scales)
        return output

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(torch.ops.rms_norm.backward(gradient, *context.saved_tensors))


def rms_norm(rows: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    return RmsNorm.apply(rows, weight)
