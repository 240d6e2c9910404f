"""Tables of figures, and their Markdown."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Series:
    name: str
    values: list[float | None]  # One for each program; None where it failed.
    is_ratio: bool = True

    def mean(self) -> float | None:
        present = [value for value in self.values if value is not None]
        return statistics.geometric_mean(present) if present else None


@dataclass(frozen=True)
class Table:
    title: str
    programs: list[str]
    series: list[Series]


def figure(value: float | None) -> str:
    if value is None:
        return "failed"
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f}"


def mean_figure(series: Series) -> str:
    """A mean that leaves programs out says so, since it does not compare with its neighbours."""
    if not series.is_ratio:
        return ""
    present = len(series.values) - series.values.count(None)
    partial = f" ({present} of {len(series.values)})" if 0 < present < len(series.values) else ""
    return figure(series.mean()) + partial


def markdown(rows: list[list[str]], labels: int = 1) -> str:
    """The first row is the heading. The first `labels` columns go left, and the rest right."""
    widths = [max(3, *(len(cell) for cell in column)) for column in zip(*rows)]
    rule = ["-" * (width - 1) + ("-" if i < labels else ":") for i, width in enumerate(widths)]
    lines = []
    for row in [rows[0], rule, *rows[1:]]:
        cells = [cell.ljust(width) if i < labels else cell.rjust(width)
                 for i, (cell, width) in enumerate(zip(row, widths))]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def render(table: Table) -> str:
    rows = [["program", *(series.name for series in table.series)]]
    for index, program in enumerate(table.programs):
        rows.append([program, *(figure(series.values[index]) for series in table.series)])
    if len(table.programs) > 1 and any(series.is_ratio for series in table.series):
        rows.append(["geometric mean", *(mean_figure(series) for series in table.series)])
    return f"{table.title}.\n\n{markdown(rows)}"
