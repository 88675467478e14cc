"""Figures drawn from tables of scores."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from sdcnn.methods.registry import METHODS
from sdcnn.study.figures.style import (
    BLACK,
    BLUE,
    GREY,
    ORANGE,
    VERMILION,
    legend_below,
    method_lines,
    panels,
)
from sdcnn.study.tables.audit import OURS

SETTINGS = {"layers": "Convolutional layers", "filters": "Filters", "batch": "Batch size"}
SWEPT = {"mcc": "MCC", "sn": "Sensitivity (%)", "auprc": "AUPRC"}


def _error_bars(table: pd.DataFrame, metric: str) -> Any:
    below, above = table[metric] - table[f"{metric}_low"], table[f"{metric}_high"] - table[metric]
    return np.clip([below, above], 0, None)


def sweep_figure(table: pd.DataFrame) -> Figure:
    """Figure 5, for the first data set in the table."""
    table = table[table["dataset"] == table["dataset"].iloc[0]]
    figure, grid = panels(len(SETTINGS), len(SWEPT), (2.4, 2.0), sharey="row")
    for row, (metric, label) in zip(grid, SWEPT.items(), strict=True):
        for axes, (setting, name) in zip(row, SETTINGS.items(), strict=True):
            part = table[table["varied"] == setting].reset_index()
            bars = _error_bars(part, metric)
            axes.errorbar(part.index, part[metric], bars, fmt="o-", color=BLUE, markersize=3)
            for place in part.index[part["tuned"]]:
                axes.axvline(place, color=GREY, ls="--", zorder=1, label="the paper's optimum")
            best = part.loc[[part["mcc"].idxmax()], metric]
            axes.plot(best, "*", color=VERMILION, markersize=10, zorder=3, label="our highest MCC")
            axes.set_xticks(part.index, part[setting])
            axes.set_xlabel(name)
        row[0].set_ylabel(label)
    figure.legend(*grid[0, 0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
    return figure


def speed_figure(scores: pd.DataFrame, speeds: pd.DataFrame) -> Figure:
    """Cross-validated MCC, since the test sets are too small to rank the methods."""
    table = scores[scores["evaluation"] == "cv"].merge(speeds, on="method")
    baseline = speeds[~speeds["method"].isin(METHODS)].iloc[0]
    lines = method_lines(table["method"])
    figure, grid = panels(table["data"].nunique(), size=(2.7, 2.8), sharey="row")
    for axes, (data, part) in zip(grid[0], table.groupby("data", sort=False), strict=True):
        for method, point in part.groupby("method", sort=False):
            style = {"color": lines[str(method)]["color"], "fmt": "o", "label": method}
            axes.errorbar(point["residues_per_s"], point["mcc"], _error_bars(point, "mcc"), **style)
        axes.axvline(baseline["residues_per_s"], color=GREY, ls="--", label=baseline["method"])
        axes.set(title=data, xscale="log", xlabel="Residues a second")
        axes.xaxis.set_major_formatter("{x:,.0f}")
    grid[0, 0].set_ylabel("Cross-validated MCC")
    legend = grid[0, 0].get_legend_handles_labels()
    columns = len(grid[0])
    figure.legend(*legend, loc="outside lower center", ncols=columns, title=baseline["hardware"])
    return figure


def audit_figure(table: pd.DataFrame) -> Figure:
    table = table[(table["evaluation"] == "cv") & ~table["protocol"].str.startswith("probe")]
    figure, grid = panels(1, table["data"].nunique(), (6.6, 3.0))
    for axes, (data, part) in zip(grid[:, 0], table.groupby("data"), strict=True):
        colours = [BLUE if protocol == OURS else ORANGE for protocol in part["protocol"]]
        axes.barh(part["protocol"], part["mcc"], xerr=_error_bars(part, "mcc"), color=colours)
        for published in part["paper_mcc"].dropna():
            axes.axvline(published, color=BLACK, linestyle="--", label=f"published: {published}")
            legend_below(axes)
        axes.set(xlabel=f"S-DCNN's MCC on {data}", xlim=(0, 1))
        axes.invert_yaxis()
    return figure
