"""One look for every figure, with Okabe and Ito's colour-blind safe palette."""

from collections.abc import Iterable
from itertools import cycle
from string import ascii_uppercase
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sdcnn.core.files import StrPath
from sdcnn.methods.registry import METHODS

BLUE, ORANGE, GREEN, VERMILION = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PURPLE, SKY, GREY, BLACK = "#CC79A7", "#56B4E9", "#777777", "#000000"
PALETTE = {
    **{"vermilion": VERMILION, "purple": PURPLE, "sky": SKY, "green": GREEN},
    **{"blue": BLUE, "orange": ORANGE, "grey": GREY, "black": BLACK},
}

matplotlib.rcParams.update(
    {
        "font.size": 8,
        "axes.titlesize": 9,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "legend.frameon": False,
        "legend.fontsize": 7,
        "lines.linewidth": 1.3,
        "savefig.dpi": 300,
        "pdf.fonttype": 42,
        "text.parse_math": False,
    }
)


def method_lines(names: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Outside methods take the palette's colours in turn, with dashes that no other has."""
    spare = cycle(PALETTE.values())
    return {
        name: {"color": PALETTE[METHODS[name].colour], "linestyle": METHODS[name].dashes}
        if name in METHODS
        else {"color": next(spare), "linestyle": (0, (6, 1, 1, 1, 1, 1))}
        for name in dict.fromkeys(names)
    }


def panels(
    columns: int, rows: int = 1, size: tuple[float, float] = (3.3, 2.9), **sharing: Any
) -> tuple[Figure, Any]:
    """A figure and its 2D array of axes. `size` is one panel's, in inches."""
    figure = Figure((size[0] * columns, size[1] * rows), layout="constrained")
    grid = figure.subplots(rows, columns, squeeze=False, **sharing)
    if grid.size > 1:
        for axes, letter in zip(grid.flat, cycle(ascii_uppercase)):
            axes.set_title(letter, loc="left", fontweight="bold")
    return figure, grid


def legend_below(axes: Axes, *entries: Any, **options: Any) -> None:
    """Under the label of the x axis, where it covers no data."""
    axes.legend(*entries, loc="upper center", bbox_to_anchor=(0.5, -0.2), **options)


def save(figure: Figure, paths: Iterable[StrPath]) -> None:
    for path in paths:
        undated = {"CreationDate": None} if str(path).endswith(".pdf") else None
        figure.savefig(path, metadata=undated)
