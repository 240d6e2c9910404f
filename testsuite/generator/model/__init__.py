"""What a case must print: an interpreter of its tree, by the rules of C++ and of CUDA.

All the threads of a block take each step together, with those that a branch leaves out set aside.
That is one valid order, and the checks of memory, barriers and masks make sure that every other
order gives the same result. Code that no thread reaches is run by none, which checks its names.
"""

from .host import expected_output
from .numbers import Invalid

__all__ = ["Invalid", "expected_output"]
