"""The host code of a case: its launches, and the copies round them."""

from .arrays import arrays_of, first_bin
from .storage import Storage, function_text
from .syntax import KERNELS, RUNNING, Case, Extent, Launch, Place, Transfer, volume


class Host(Storage):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.other: list[str] = []  # The second unit's functions.

    def extent(self, word: str, extent: Extent, less: str = "") -> str:
        sizes = [str(size) for size in (extent[:1] if volume(extent) == extent[0] else extent)]
        style = self.pick("in place", "variable", "hidden from the translator")
        if less:
            sizes[0] += f" - {less}"
        if style == "in place" or less:
            return f"dim3({', '.join(sizes)})" if sizes[1:] else sizes[0]
        if style != "variable":
            sizes[0] = f'atoi("{sizes[0]}")'
        self.lines.append(f"dim3 {word}({', '.join(sizes)});")
        return word

    def set_symbols(self, launch: Launch, number: int) -> None:
        if launch.settings and self.stream:
            self.call("cudaStreamSynchronize(stream)")
        for symbol, first, values in launch.settings:
            own = f"{symbol}_{number}"
            self.lines.append(f"const unsigned {own}[] = {{{', '.join(map(str, values))}}};")
            offset = f", {first} * sizeof(unsigned)" if first else ""
            self.call(f"cudaMemcpyToSymbol({symbol}, {own}, sizeof {own}{offset})")

    def passed_object(self, number: int, bins: str) -> list[str]:
        passed = self.case.passed
        if not passed:
            return []
        text = f"{passed.type.name}({', '.join(f'{value}u' for value in passed.values)})"
        text = f"Tallied({text}, {bins})" if passed.is_tallied else text
        if self.pick("", "named"):
            self.lines.append(f"auto object{number} = {text};")
            return [f"object{number}"]
        return [text]

    def launch_here(self, launch: Launch, number: int, arrays: list[str]) -> None:
        """The launch's counter is 0 when the configuration reads it."""
        case, turn = self.case, f"turn{number}"
        self.set_symbols(launch, number)
        less = [launch.in_configuration.format(turn), ""]
        if self.pick("", "in the block's extent"):
            less.reverse()
        shape = [
            self.extent(f"grid{number}", case.grid, less[0]),
            self.extent(f"block{number}", case.block, less[1]),
            *filter(None, [str(4 * volume(case.block)), self.stream]),
        ]
        bins = f"{arrays[2]} + {first_bin(case)}"
        m = " + ".join(filter(None, [f"{case.m}u", launch.in_argument.format(turn)]))
        arguments = [*arrays, bins, str(case.n), m, *self.passed_object(number, bins)]
        kernel = KERNELS[launch.unit] + ("" if launch.constant is None else f"<{launch.constant}>")
        self.lines.append(f"{kernel}<<<{', '.join(shape)}>>>({', '.join(arguments)});")

    def launch(self, launch: Launch, number: int) -> None:
        arrays = [self.pointers[word] for word in ("in", "out", "aux")]
        parameters = ["unsigned* in", "unsigned* out", "unsigned* aux"]
        if launch.in_configuration:
            self.lines.append(f"int turn{number} = 0;")
        if launch.unit is Place.MAIN:
            return self.launch_here(launch, number, arrays)
        for wanted, of, word in (
            (launch.in_configuration, "int&", f"turn{number}"),
            (self.stream, "cudaStream_t", "stream"),
        ):
            if wanted:
                parameters.append(f"{of} {word}")
                arrays.append(word)
        head = f"void launch{number}({', '.join(parameters)})"
        outer, self.lines = self.lines, []
        self.launch_here(launch, number, ["in", "out", "aux"])
        self.other.append(function_text(head, self.lines))
        self.globals.append(head + ";")
        self.lines = [*outer, f"launch{number}({', '.join(arrays)});"]

    def transfer(self, transfer: Transfer) -> None:
        if transfer.source:
            self.copy(transfer.target, transfer.source, transfer.count, transfer.to, transfer.start)
        else:
            self.set_bytes(transfer.target, transfer.start, transfer.count, transfer.to)

    def code(self) -> dict[Place, str]:
        case, arrays = self.case, arrays_of(self.case)
        last = [transfer for transfer in case.transfers if transfer.target.startswith("h_")]
        calls = [f"unsigned got{i} = {RUNNING}({a});" for i, a in enumerate(case.host_calls)]
        self.lines += calls[:1]
        if self.stream:
            self.lines.append("cudaStream_t stream;")
            self.call("cudaStreamCreate(&stream)")
        for array in arrays:
            self.prepare(array)
        for transfer in case.transfers:
            if transfer not in last:
                self.transfer(transfer)
        for i, launch in enumerate(case.launches):
            if i > 0:
                self.copy("in", "out", arrays[1].count)
            self.launch(launch, i)
        for array in arrays[1:]:
            self.copy(f"h_{array.name}", array.name, array.count)
        for transfer in last:
            self.transfer(transfer)
        if self.stream:
            self.call(self.pick("cudaStreamSynchronize(stream)", "cudaDeviceSynchronize()"))
            self.releases.append("cudaStreamDestroy(stream)")
        shown = [f"{self.pointers['h_' + array.name]}, {array.count}" for array in arrays[1:]]
        shown += [f"turn{i}" for i, launch in enumerate(case.launches) if launch.in_configuration]
        shown += [f"got{i}" for i in range(len(calls))]
        self.lines += [*calls[1:], *(f"show({what});" for what in shown)]
        for release in self.releases:
            self.call(release)
        main = [*self.globals, function_text("void run()", self.lines)]
        return {Place.MAIN: "\n".join(main), Place.OTHER: "\n".join(self.other)}
