"""Figure 4: the S-DCNN method, from a chain to its calls."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from sdcnn.inference.paper_features import COLUMN_GROUPS, WINDOW
from sdcnn.study.figures.style import BLUE, GREY, ORANGE, panels

GROUPS = {
    "B": "amino acids, secondary\nstructure, accessibility,\nhydropathy entropy",
    "PP": "phi and psi\nangles",
    "E": "energy\ngroups",
    "F": "propensity\nfactors",
}


def _stages(layers: int, filters: int, batch: int) -> list[tuple[str, list[str]]]:
    """Each row's colour and boxes."""
    features = [f"{name} ({COLUMN_GROUPS.count(name)})\n{text}" for name, text in GROUPS.items()]
    network = (
        f"{layers} blocks: convolution ({filters} filters), normalisation, ReLU, max-pooling\n"
        f"Two dense layers with dropout, then a sigmoid. Batches of {batch}"
    )
    return [
        (BLUE, ["A chain's sequence, with its predicted local structure"]),
        (BLUE, [f"A window of {WINDOW} residues about each residue"]),
        (ORANGE, features),
        (BLUE, [f"One row of {len(COLUMN_GROUPS)} features a residue"]),
        (ORANGE, ["SMOTE adds binding rows, to 1:1. Training only"]),
        (ORANGE, [network]),
        (BLUE, ["A score for each residue, called at the validation chains' threshold"]),
    ]


def _frame(box: Text) -> Callable[[Any], Bbox]:
    """Its place is known only when it is drawn."""
    return lambda renderer: box.get_window_extent(renderer).padded(renderer.points_to_pixels(4))


def flow_chart(layers: int, filters: int, batch: int) -> Figure:
    stages = _stages(layers, filters, batch)
    figure, ((axes,),) = panels(1, size=(6, 4.8))
    rows = [
        [
            axes.text(
                *((column + 0.5) / len(texts), -row, text),
                **{"ha": "center", "va": "center"},
                bbox={"boxstyle": "round,pad=0.45", "facecolor": "white", "edgecolor": colour},
            )
            for column, text in enumerate(texts)
        ]
        for row, (colour, texts) in enumerate(stages)
    ]
    arrow = {"arrowstyle": "-|>", "color": GREY, "lw": 0.7, "shrinkA": 0, "shrinkB": 0}
    for above, below in pairwise(rows):
        for start, end in ((a, b) for a in above for b in below):
            axes.annotate("", (0.5, 1), (0.5, 0), _frame(end), _frame(start), arrowprops=arrow)
    axes.set(xlim=(-0.05, 1.05), ylim=(0.6 - len(stages), 0.4))
    axes.axis("off")
    return figure
