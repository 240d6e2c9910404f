"""The three arrays that a case's kernels work on."""

from dataclasses import dataclass
from typing import Optional

from .syntax import BINS, Case, volume


@dataclass(frozen=True)
class Array:
    name: str
    count: int
    salt: int
    byte: Optional[int]  # What every byte starts as, or else fill() sets the words.

    def contents(self) -> list[int]:
        if self.byte is not None:
            return [self.byte * 0x01010101] * self.count
        return [(i + self.salt) * 2654435761 % (1 << 32) >> 3 for i in range(self.count)]


def first_bin(case: Case) -> int:
    return volume(case.grid) * case.n


def arrays_of(case: Case) -> list[Array]:
    threads = volume(case.grid) * volume(case.block)
    return [
        Array("in", threads + 16, case.seed % 1000 + 1, None),
        Array("out", threads, 7, (None, 0, 3)[case.seed % 3]),
        Array("aux", first_bin(case) + BINS, 11, (None, 1)[case.seed % 2]),
    ]
