"""Barriers, warp operations and atomics. A thread that has returned counts as arrived."""

import operator

from ..syntax import INT, WORD, Node
from .evaluation import Evaluation, Threads
from .memory import WARP
from .numbers import Operations, Values, promoted, require

ATOMICS: Operations = {
    "atomicAdd": operator.add,
    "atomicSub": operator.sub,
    "atomicXor": operator.xor,
    "atomicOr": operator.or_,
    "atomicMax": max,
    "atomicMin": min,
}


def source_lane(function: str, lane: int, operand: int, width: int) -> int:
    start = lane - lane % width
    if function == "__shfl_sync":
        return start + operand % width
    require(0 <= operand < WARP, "a shuffle reaches too far")
    if function == "__shfl_up_sync":
        return lane - operand if lane - operand >= start else lane
    wanted = lane + operand if function == "__shfl_down_sync" else lane ^ operand
    return wanted if wanted < start + width else lane


class Collectives(Evaluation):
    def value_of_atomic(self, node: Node, threads: Threads) -> Values:
        """Its result depends on the order of the threads, so it stands only as a statement."""
        _, places = self.value(node.parts[0], threads)
        operands = self.value_as(node.parts[1], WORD, threads)
        self.load((WORD, places), threads, node.value)
        for (memory, cell), operand in zip(places, operands):
            memory.values[cell] = ATOMICS[node.value](memory.values[cell], operand) % (1 << 32)
        return WORD, []

    def value_of_barrier(self, node: Node, threads: Threads) -> Values:
        votes = [vote != 0 for part in node.parts for vote in self.value_as(part, INT, threads)]
        if threads:
            require(len(threads) == len(self.alive), "a barrier divides the threads")
            for memory in (*self.buffers, *self.shared.values()):
                memory.pass_barrier()
        tallies = {"__syncthreads_and": all(votes), "__syncthreads_or": any(votes)}
        return INT, [int(tallies.get(node.value, sum(votes)))] * len(threads)

    def partners(self, mask: Node, threads: Threads) -> dict[int, Threads]:
        """For each thread, the live ones that its mask names, which must all be here with it."""
        groups: dict[tuple[int, int], Threads] = {}
        for thread, lanes in zip(threads, self.value_as(mask, WORD, threads)):
            groups.setdefault((thread - thread % WARP, lanes), []).append(thread)
        for (first, lanes), group in groups.items():
            named = [first + lane for lane in range(WARP) if lanes >> lane & 1]
            require(group == [t for t in named if t in self.alive], "a mask names other lanes")
        return {thread: group for group in groups.values() for thread in group}

    def value_of_warp_barrier(self, node: Node, threads: Threads) -> Values:
        for thread, group in self.partners(node.parts[0], threads).items():
            warp = thread // WARP
            if thread == group[0] and len(group) == sum(t // WARP == warp for t in self.alive):
                self.warp_barriers[warp] += 1
        return INT, []

    def value_of_vote(self, node: Node, threads: Threads) -> Values:
        votes = dict(zip(threads, self.value_as(node.parts[1], INT, threads)))
        tallies: dict[int, int] = {}
        for thread, group in self.partners(node.parts[0], threads).items():
            if thread not in tallies:
                ballot = sum(1 << t % WARP for t in group if votes[t])
                kinds = {"__any_sync": ballot != 0, "__all_sync": ballot.bit_count() == len(group)}
                tallies.update(dict.fromkeys(group, int(kinds.get(node.value, ballot))))
        return WORD if node.value == "__ballot_sync" else INT, [tallies[t] for t in threads]

    def value_of_shuffle(self, node: Node, threads: Threads) -> Values:
        of, values = self.value(node.parts[1], threads)
        offered = dict(zip(threads, values))
        operands, widths = (self.value_as(part, INT, threads) for part in node.parts[2:])
        partners = self.partners(node.parts[0], threads)
        require(set(widths) <= {2, 4, 8, 16, 32}, "a width is not a power of two")
        sources = [
            thread - thread % WARP + source_lane(node.value, thread % WARP, operand, width)
            for thread, operand, width in zip(threads, operands, widths)
        ]
        require(all(s in partners[t] for t, s in zip(threads, sources)), "a lane is not there")
        return promoted(of), [offered[source] for source in sources]
