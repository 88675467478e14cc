"""Figures that others published, to stand beside ours. None of them is computed here."""

from collections.abc import Mapping
from typing import Any

ALL_FEATURES = "B+F+PP+E"

_PAPER: dict[tuple[str, str, str], dict[str, float]] = {
    ("ATP-260", "cv", "B"): {"sn": 43.39, "mcc": 0.4101},
    ("ATP-260", "cv", ALL_FEATURES): {"sn": 50.9, "sp": 98.01, "acc": 96.31, "mcc": 0.4773},
    ("ATP-260", "cv", "s-dcnn"): {"sn": 58.82, "sp": 98.4, "acc": 96.97, "mcc": 0.5681},
    ("ATP-260", "ATP-29", "s-dcnn"): {"acc": 97.06, "mcc": 0.5031, "auc": 0.9088},
    ("ATP-260", "ATP-29", "s-rf"): {"auc": 0.8841},
    ("ATP-260", "ATP-29", "s-svm"): {"auc": 0.8585},
    ("ATP-221", "cv", "s-dcnn"): {"acc": 97.0},
    ("ATP-221", "ATP-50", "s-dcnn"): {"sn": 50.2, "acc": 97.0, "mcc": 0.573, "auc": 0.9138},
    ("ATP-388", "cv", "s-dcnn"): {"acc": 97.04, "mcc": 0.5887},
    ("ATP-388", "ATP-41", "s-dcnn"): {"acc": 96.78, "mcc": 0.5850, "auc": 0.8973},
}
"""Hao et al. 2025, by training set, test set or `cv`, and method or untuned feature set."""

QUOTED, LOGS = "quoted", "published logs"
OTHER_TOOLS_COLUMNS = ("method", "uses", "mcc", "auc", "auprc", "source")
OTHER_TOOLS_ON_ATP_41 = (
    ("NsitePred", "sequence", 0.456, None, None, QUOTED),
    ("TargetS", "sequence", 0.580, 0.872, None, QUOTED),
    ("ATPseq", "sequence", 0.639, 0.878, None, QUOTED),
    ("ATP-Pred", "Ankh, ProstT5", 0.648, 0.948, 0.685, QUOTED),
    ("E2EATP, ATP-388", "ESM-2 650M", 0.649, 0.913, None, QUOTED),
    ("DeepATPseq", "sequence", 0.655, None, None, QUOTED),
    ("fine-tuned ESM-2, ATP-388", "ESM-2 650M", 0.662, 0.928, 0.671, LOGS),
    ("E2EATP, 1,930 chains", "ESM-2 650M", 0.668, 0.914, None, QUOTED),
    ("UniPLBind, many ligands", "language model", 0.682, 0.971, 0.717, "its own logs"),
    ("top 3 layers of ESM-2 tuned, 1,930 chains", "ESM-2 650M", 0.701, None, 0.735, LOGS),
    ("ResiBoost, ATP-388", "ESM-2 650M, 3D structure", 0.697, 0.936, 0.725, LOGS),
    ("RGTsite, ATP-388", "language model, 3D structure", 0.699, None, None, QUOTED),
    ("ResiBoost, 1,930 chains", "ESM-2 650M, 3D structure", 0.737, None, None, LOGS),
)


def paper_figures(row: Mapping[str, Any]) -> dict[str, float | None]:
    """The paper's cells for a table's row; None where it gives none."""
    entry = row["method"] if row.get("tuned", True) else row.get("features", "")
    known = _PAPER.get((row["trained_on"], row["scored_on"], entry), {})
    return {f"paper_{metric}": known.get(metric) for metric in ("sn", "sp", "acc", "mcc", "auc")}
