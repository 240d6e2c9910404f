"""Compares the installed operator with PyTorch's own result, and runs gradcheck on it."""

import sys

import torch
from rms_norm import rms_norm


def reference(rows: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    return rows * torch.rsqrt(rows.square().mean(1, keepdim=True) + 1e-6) * weight


def inputs(width: int, dtype: torch.dtype) -> tuple[torch.Tensor, ...]:
    device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
    # The rows are not contiguous.
    tensors = torch.randn(width, 5).T, torch.randn(width)
    return tuple(tensor.to(device, dtype).requires_grad_() for tensor in tensors)


torch.manual_seed(0)
for dtype, tolerance in (torch.float32, 1e-5), (torch.float16, 2e-2):
    given = inputs(1000, dtype)
    wide = tuple(tensor.detach().double().requires_grad_() for tensor in given)
    output, expected = rms_norm(*given), reference(*wide)
    gradient = torch.randn_like(output)
    torch.testing.assert_close(
        [output, *torch.autograd.grad(output, given, gradient)],
        [expected, *torch.autograd.grad(expected, wide, gradient.double())],
        rtol=tolerance, atol=tolerance, check_dtype=False,
    )
    print(f"{dtype} agrees with PyTorch")
print("gradcheck:", torch.autograd.gradcheck(rms_norm, inputs(7, torch.float64), nondet_tol=1e-12))
