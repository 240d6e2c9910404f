"""Host code that allocates, moves pointers and copies. Its random choices change no result."""

import random
from textwrap import indent

from .arrays import Array
from .pointers import MOVES, spelled
from .syntax import Case


def function_text(head: str, lines: list[str]) -> str:
    return "\n".join([head + " {", indent("\n".join(lines), "  "), "}"])


class Storage:
    """Every choice is the first, and plainest, in a case that has a plain host."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.random = random.Random(case.seed)
        self.checked = self.pick("{};", "{};", "CHECK({});")
        self.stream = self.pick("", "", "", "stream")
        self.globals: list[str] = []
        self.lines: list[str] = []
        self.releases: list[str] = []
        self.pointers: dict[str, str] = {}  # To the first word of each array.
        self.columns: dict[str, int] = {}  # Of each host array that has two dimensions.
        self.sizes: dict[int, str] = {}  # In bytes, for the counts that are known only at run time.
        self.holders = 0

    def pick(self, *options: str) -> str:
        return options[0] if self.case.has_plain_host else self.random.choice(options)

    def call(self, text: str) -> None:
        self.lines.append(self.checked.format(text))

    def size(self, count: int) -> str:
        return self.sizes.get(count) or self.pick(
            f"{count} * sizeof(unsigned)", f"sizeof(word) * {count}", str(4 * count)
        )

    # Copies

    def address(self, array: str, offset: int) -> str:
        start = self.pointers[array]
        if array in self.columns:
            row, column = divmod(offset, self.columns[array])
            if column:
                return self.pick(f"&{array}[{row}][{column}]", f"{array}[{row}] + {column}")
            whole = f"{array} + {row}" if row else array
            return self.pick(f"{array}[{row}]", f"{array}[{row}]", f"&{array}[{row}][0]", whole)
        if not offset:
            return start
        return self.pick(f"{start} + {offset}", f"{start} + {offset}", f"&{start}[{offset}]")

    def queued(self, function: str, operands: str) -> None:
        self.call(function + (f"Async({operands}, stream)" if self.stream else f"({operands})"))

    def copy(self, target: str, source: str, count: int, to: int = 0, start: int = 0) -> None:
        direction = "To".join("Host" if a.startswith("h_") else "Device" for a in (source, target))
        kind = "cudaMemcpy" + self.pick(direction, direction, "Default")
        style = self.pick("whole", "whole", "whole", "in two parts", "by rows")
        grid = target if target in self.columns else source
        columns = self.columns.get(grid)
        if style == "by rows" and columns and not (to or start or count % columns):
            target, source = (
                f"{a}[row]" if a == grid else f"{self.pointers[a]} + row * {columns}"
                for a in (target, source)
            )
            self.lines.append(f"for (int row = 0; row < {count // columns}; ++row)")
            self.queued("cudaMemcpy", f"{target}, {source}, {self.size(columns)}, {kind}")
            return
        first = self.random.randrange(count) if style == "in two parts" else 0
        for offset, length in (0, first), (first, count - first):
            if length:
                ends = self.address(target, to + offset), self.address(source, start + offset)
                self.queued("cudaMemcpy", f"{', '.join(ends)}, {self.size(length)}, {kind}")

    def set_bytes(self, target: str, byte: int, count: int, to: int = 0) -> None:
        self.queued("cudaMemset", f"{self.address(target, to)}, {byte}, {self.size(count)}")

    # Pointers

    def move(self, old: str, lines: list[str]) -> tuple[str, bool]:
        """Gives the new holder, and whether the old one is now empty."""
        move, new = self.random.choice(MOVES), self.new_holder()
        lines += [spelled(move.declaration, new), spelled(move.statement, new, old)]
        return spelled(move.holder, new), move.empties_old

    def new_holder(self) -> str:
        self.holders += 1
        return f"held{self.holders}"

    def allocate_elsewhere(self, array: Array) -> str:
        """A function allocates, and the pointer leaves it through a parameter."""
        size, pointer = f"{array.count} * sizeof(unsigned)", "made"
        lines = ["unsigned* made;", self.checked.format(f"cudaMalloc(&made, {size})")]
        if self.pick("", "waits", "waits"):
            lines += [f"cudaMemset(made, 0, {size});", "cudaDeviceSynchronize();"]
        if self.pick("", "", "moves"):
            pointer, _ = self.move(pointer, lines)
        move, new = self.random.choice(MOVES), self.new_holder()
        lines.append(spelled(move.statement, new, pointer))
        head = f"void make_{array.name}({spelled(move.parameter, new)})"
        self.globals.append(function_text(head, lines))
        self.lines += [spelled(move.declaration, new), f"make_{array.name}({new});"]
        return spelled(move.holder, new)

    def moved(self, array: Array) -> str:
        """The allocation passes through some holders, and any that still has it frees it."""
        if self.pick("", "elsewhere"):
            owners = [self.allocate_elsewhere(array)]
        else:
            owners = [f"d_{array.name}"]
            self.lines.append(f"unsigned* {owners[0]};")
            self.call(f"cudaMalloc(&{owners[0]}, {self.size(array.count)})")
        for _ in range(self.random.randint(owners[0].startswith("d_"), 2)):
            new, empties_old = self.move(owners[-1], self.lines)
            owners[len(owners) - empties_old :] = [new]
        self.releases.append(f"cudaFree({self.random.choice(owners)})")
        return owners[-1]

    # Allocations

    def allocate(self, array: Array) -> str:
        pattern = self.pick(
            "plain",
            "plain",
            "plain",
            "managed",
            "ordered",
            "helper",
            "member",
            "offset",
            "alias",
            "global",
            "symbol",
            "again",
            *["plain", "moved", "moved"] * 2,
        )
        if pattern == "moved":
            return self.moved(array)
        pointer = f"arrays.{array.name}" if pattern == "member" else f"d_{array.name}"
        size, release = self.size(array.count + 3 * (pattern == "offset")), f"cudaFree({pointer})"
        if pattern == "global":
            self.globals.append(f"unsigned* {pointer};")
        elif pattern != "member":
            start = (
                f" = allocate({array.count})" if pattern == "helper" else self.pick("", " = NULL")
            )
            self.lines.append(f"unsigned* {pointer}{start};")
        elif "Arrays arrays;" not in self.lines:
            self.lines.append("Arrays arrays;")
        address = self.pick(f"&{pointer}", f"(void**)&{pointer}")
        if pattern == "again":
            self.call(f"cudaMalloc({address}, 4)")
            self.call(release)
        if pattern == "symbol":
            self.globals.append(f"__device__ unsigned all_{array.name}[{array.count}];")
            self.call(f"cudaGetSymbolAddress((void**)&{pointer}, all_{array.name})")
            return pointer
        if pattern == "ordered":
            self.call(f"cudaMallocAsync({address}, {size}, {self.stream or 0})")
            release = f"cudaFreeAsync({pointer}, {self.stream or 0})"
        elif pattern != "helper":
            self.call(f"cudaMalloc{'Managed' * (pattern == 'managed')}({address}, {size})")
        self.releases.append(release)
        if pattern in ("offset", "alias"):
            self.lines.append(
                f"unsigned* p_{array.name} = {pointer}{' + 3' * (pattern == 'offset')};"
            )
            return f"p_{array.name}"
        return pointer

    def allocate_on_host(self, array: Array, columns: int) -> str:
        own, count = f"h_{array.name}", array.count
        style = self.pick("array", "array", "pinned", "grid", "grid", "vector", "member")
        if style == "pinned":
            self.lines.append(f"unsigned* {own};")
            self.call(f"cudaMallocHost(&{own}, {self.size(count)})")
            self.releases.append(f"cudaFreeHost({own})")
        elif style == "grid":
            self.columns[own] = columns
            self.lines.append(f"unsigned {own}[{count // columns}][{columns}];")
            return f"(unsigned*){own}"
        elif style == "vector":
            self.lines.append(f"std::vector<unsigned> {own}({count});")
            return f"{own}.data()"
        elif style == "member":
            self.lines.append(f"struct {{ int before; unsigned words[{count}]; }} {own};")
            return f"{own}.words"
        else:
            self.lines.append(f"unsigned {own}[{count}];")
        return own

    def prepare(self, array: Array) -> None:
        own, count = f"h_{array.name}", array.count
        columns = self.random.choice([n for n in range(1, count + 1) if count % n == 0])
        if self.pick("", "", "at run time"):
            self.lines.append(f'int rows_{array.name} = atoi("{count // columns}");')
            self.sizes[count] = f"rows_{array.name} * {columns} * sizeof(unsigned)"
        self.pointers[array.name] = self.allocate(array)
        self.pointers[own] = self.allocate_on_host(array, columns)
        if array.byte is None:
            self.lines.append(f"fill({self.pointers[own]}, {count}, {array.salt});")
            self.copy(array.name, own, count)
        else:
            self.set_bytes(array.name, array.byte, count)
