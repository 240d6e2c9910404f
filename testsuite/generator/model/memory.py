"""Memory that refuses an access out of bounds, or one that races with another."""

from typing import Any

from .numbers import require

WARP = 32


class Memory:
    """One object. A private one holds `share` cells for each thread of the block."""

    def __init__(self, values: list[Any], share: int = 0, is_global: bool = False) -> None:
        self.values = values
        self.share = share
        self.is_global = is_global
        # For each cell and kind of access since the last barrier: each thread that made one, with
        # the number of warp barriers that it had passed.
        self.recent: dict[int, dict[str, dict[int, int]]] = {}
        self.by_this_block: dict[int, set[str]] = {}
        self.by_other_blocks: dict[int, set[str]] = {}

    def access(self, cell: int, kind: str, thread: int, warp_barriers: list[int]) -> None:
        """Two accesses commute if both are reads, or both are one atomic operation."""
        if self.share:
            require(cell // self.share == thread, "out of bounds")
            return
        require(0 <= cell < len(self.values), "out of bounds")
        warp = thread // WARP
        now = warp_barriers[warp]
        kinds = self.recent.setdefault(cell, {})
        for earlier, threads in kinds.items():
            if earlier != kind or kind == "write":
                for other, then in threads.items():
                    require(other == thread or (other // WARP == warp and then < now), "race")
        kinds.setdefault(kind, {})[thread] = now
        if cell in self.by_other_blocks:
            require(kind != "write" and self.by_other_blocks[cell] == {kind}, "race")

    def pass_barrier(self) -> None:
        if self.is_global:
            for cell, kinds in self.recent.items():
                self.by_this_block.setdefault(cell, set()).update(kinds)
        self.recent = {}

    def end_block(self) -> None:
        self.pass_barrier()
        for cell, kinds in self.by_this_block.items():
            self.by_other_blocks.setdefault(cell, set()).update(kinds)
        self.by_this_block = {}
