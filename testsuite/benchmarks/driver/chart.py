"""Draws a table's ratios as SVG bars that start from 1 on a logarithmic axis."""

import itertools
import math
from dataclasses import dataclass
from html import escape

from .tables import Table, figure, mean_figure

COLOURS = ("#0072b2", "#56b4e9", "#d55e00", "#e69f00", "#009e73", "#cc79a7", "#666666")
WIDTH = 860
MARGIN = 16
PLOT_LEFT = 150
PLOT_RIGHT = WIDTH - 90
PLOT_TOP = 84
BAR_HEIGHT = 11
GROUP_GAP = 10


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    def x(self, value: float) -> float:
        share = math.log(value / self.low) / math.log(self.high / self.low)
        return PLOT_LEFT + share * (PLOT_RIGHT - PLOT_LEFT)

    def ticks(self) -> list[float]:
        powers = range(math.floor(math.log10(self.low)), math.ceil(math.log10(self.high)) + 1)
        steps = [step * 10.0**power for power in powers for step in (1, 2, 5)]
        return [step for step in steps if self.low <= step <= self.high]


def text(x: float, y: float, words: str, size: int = 12, anchor: str = "start") -> str:
    return (f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" text-anchor="{anchor}">'
            f"{escape(words)}</text>")


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'fill="{colour}"/>')


def legend(names: list[str]) -> list[str]:
    shapes = []
    x = MARGIN
    for name, colour in zip(names, itertools.cycle(COLOURS)):
        shapes += [box(x, 40, 10, 10, colour), text(x + 14, 49, name)]
        x += 28 + 7 * len(name)
    return shapes


def grid(axis: Axis, bottom: float) -> list[str]:
    shapes = []
    for tick in axis.ticks():
        colour = "#000000" if tick == 1 else "#dddddd"
        shapes += [box(axis.x(tick) - 0.5, PLOT_TOP - 6, 1, bottom - PLOT_TOP + 6, colour),
                   text(axis.x(tick), PLOT_TOP - 10, f"{tick:g}", anchor="middle")]
    return shapes


def group(axis: Axis, top: float, name: str, bars: list[tuple[float | None, str]]) -> list[str]:
    shapes = [text(PLOT_LEFT - 10, top + len(bars) * BAR_HEIGHT / 2 + 4, name, anchor="end")]
    for index, ((value, label), colour) in enumerate(zip(bars, itertools.cycle(COLOURS))):
        y = top + index * BAR_HEIGHT
        left, right = sorted((axis.x(1), axis.x(value or 1)))
        shapes += [box(left, y, right - left, BAR_HEIGHT - 1, colour),
                   text(right + 4, y + BAR_HEIGHT - 2, label, size=10)]
    return shapes


def render(table: Table) -> str:
    ratios = [series for series in table.series if series.is_ratio]
    values = [value for series in ratios for value in series.values if value]
    axis = Axis(min([0.5, *values]), max([2, *values]))
    groups = {program: [(series.values[i], figure(series.values[i])) for series in ratios]
              for i, program in enumerate(table.programs)}
    groups["geometric mean"] = [(series.mean(), mean_figure(series)) for series in ratios]
    pitch = max(len(ratios), 1) * BAR_HEIGHT + GROUP_GAP
    bottom = PLOT_TOP + len(groups) * pitch
    height = bottom + MARGIN

    shapes = [box(0, 0, WIDTH, height, "#ffffff"), text(MARGIN, 26, table.title, size=15),
              *legend([series.name for series in ratios]), *grid(axis, bottom)]
    for index, (name, bars) in enumerate(groups.items()):
        shapes += group(axis, PLOT_TOP + index * pitch, name, bars)
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif">', *shapes, "</svg>\n"])
