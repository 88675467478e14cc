"""ROC, precision-recall and reliability curves."""

from collections.abc import Mapping, Sequence

import pandas as pd
from matplotlib.figure import Figure
from sklearn.metrics import (
    average_precision_score,
    precision_recall_curve,
    roc_auc_score,
    roc_curve,
)

from sdcnn.methods.registry import printed_name
from sdcnn.scoring.metrics import calibration_error, reliability
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.figures.style import GREY, legend_below, method_lines, panels
from sdcnn.study.tables.literature import paper_figures
from sdcnn.study.tables.score_tables import Row

EVALUATIONS = {"cv": "cross-validation", "test": "independent test"}
DIAGONAL = {"color": GREY, "linewidth": 0.5}


def curve_figure(rows: Sequence[Row], with_precision: bool) -> Figure:
    """One column a data set."""
    datasets = list(dict.fromkeys(row["dataset"] for row in rows))
    figure, grid = panels(len(datasets), 1 + with_precision, (3.3, 3.6))
    lines = method_lines(row["method"] for row in rows)
    for row in rows:
        column, line = grid[:, datasets.index(row["dataset"])], lines[row["method"]]
        frame = read_predictions(row["files"][0])
        truth = frame["label"], frame["probability"]
        name = printed_name(row["method"])
        published = paper_figures(row)["paper_auc"]
        area = f"AUC {roc_auc_score(*truth):.3f}" + (
            f"; paper {published:.3f}" if published else ""
        )
        column[0].plot(*roc_curve(*truth)[:2], label=f"{name} ({area})", **line)
        column[0].set_title(row["data"])
        if with_precision:
            precision, recall, _ = precision_recall_curve(*truth, drop_intermediate=True)
            label = f"{name} ({average_precision_score(*truth):.3f})"
            column[1].plot(recall, precision, label=label, drawstyle="steps-post", **line)
    for axes in grid[0]:
        axes.plot([0, 1], [0, 1], **DIAGONAL)
        axes.set(xlabel="False positive rate", ylabel="True positive rate")
        legend_below(axes)
    for axes in grid[1:].flat:
        axes.set(xlabel="Recall", ylabel="Precision")
        legend_below(axes, title="AUPRC", ncols=2)
    for axes in grid.flat:
        axes.set(xlim=(0, 1), ylim=(0, 1.01))
    return figure


def reliability_figure(predictions: Mapping[tuple[str, str], pd.DataFrame]) -> Figure:
    """`predictions` are keyed by method and evaluation."""
    figure, grid = panels(len(EVALUATIONS), size=(3.3, 3.6))
    lines = method_lines(method for method, _ in predictions)
    for axes, (evaluation, title) in zip(grid[0], EVALUATIONS.items(), strict=True):
        axes.plot([0, 1], [0, 1], **DIAGONAL)
        for (method, scored_by), frame in predictions.items():
            if scored_by == evaluation:
                bins, label = reliability(frame), f"{method} (error {calibration_error(frame):.3f})"
                line = lines[method] | {"marker": "o", "markersize": 3, "label": label}
                axes.plot(bins["predicted"], bins["observed"], **line)
        axes.set(title=title, xlabel="Predicted probability", ylabel="Share that binds")
        legend_below(axes)
    return figure
