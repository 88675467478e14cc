"""Figures 1 to 3."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from sdcnn.core.chains import Chain
from sdcnn.inference.paper_features import ENERGY_GROUPS, PHI_EDGES, PSI_EDGES
from sdcnn.inference.tracks.form import Tracks
from sdcnn.study.figures.style import (
    BLACK,
    BLUE,
    GREY,
    ORANGE,
    SKY,
    VERMILION,
    legend_below,
    panels,
)
from sdcnn.study.residue_statistics import (
    ANGLE_EDGES,
    angle_differences,
    propensity_table,
    window_enrichment,
)

WIDE = (5.2, 3.3)


def angle_figure(chains: Sequence[Chain], ligand: str, tracks: Mapping[str, Tracks]) -> Figure:
    figure, grid = panels(2)
    for axes, angle, cuts in zip(grid[0], ("phi", "psi"), (PHI_EDGES, PSI_EDGES), strict=True):
        differences = angle_differences(chains, ligand, tracks, angle)
        colours = [BLUE if value > 0 else ORANGE for value in differences]
        axes.bar(ANGLE_EDGES[:-1] + 7.5, differences, 13.5, color=colours)
        axes.axhline(0, color=BLACK, linewidth=0.6)
        lines = [axes.axvline(cut, color=GREY, linestyle="--", linewidth=0.8) for cut in cuts]
        axes.set(xlabel=f"Predicted {angle} (degrees)", xticks=range(-180, 181, 60))
    figure.legend(lines[:1], ["the paper's cuts"], loc="outside upper center")
    grid[0, 0].set_ylabel("Probability, binding less non-binding")
    return figure


def energy_figure(chains: Sequence[Chain], ligand: str) -> Figure:
    figure, ((axes,),) = panels(1, size=WIDE)
    enrichment = window_enrichment(chains, ligand)
    for letters, colour in zip(ENERGY_GROUPS, (BLUE, SKY, ORANGE, VERMILION), strict=True):
        places = np.flatnonzero(enrichment.index.isin(list(letters)))
        axes.bar(places, enrichment.iloc[places], color=colour, label=" ".join(letters))
    axes.axhline(0, color=BLACK, linewidth=0.6)
    axes.set_xticks(range(20), enrichment.index)
    axes.set(xlabel="Amino acid", ylabel="Frequency, positive less negative windows")
    legend_below(axes, title="The paper's energy groups", ncols=4)
    return figure


def propensity_figure(chains: Sequence[Chain], ligand: str) -> Figure:
    figure, ((axes,),) = panels(1, size=WIDE)
    table = propensity_table(chains, ligand)
    for column, shift, colour in (("binding", -0.2, BLUE), ("non-binding", 0.2, ORANGE)):
        axes.bar(np.arange(20) + shift, table[column], 0.4, color=colour, label=column)
    axes.axhline(1, color=BLACK, linewidth=0.6)
    axes.set_xticks(range(20), table.index)
    axes.set(xlabel="Amino acid", ylabel="Propensity factor")
    legend_below(axes, ncols=2)
    return figure
