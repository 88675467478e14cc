"""The tables' Markdown forms, for reading. Every figure stands in full in the TSV."""

import re
from collections.abc import Mapping, Sequence

import pandas as pd

from sdcnn.study.tables.literature import (
    OTHER_TOOLS_COLUMNS,
    OTHER_TOOLS_NOTE,
    OTHER_TOOLS_ON_ATP_41,
)
from sdcnn.study.tables.score_tables import Row

LABELS = (
    *(
        "dataset",
        "evaluation",
        "method",
        "ligand",
        "protocol",
        "features",
        "varied",
        "layers",
        "filters",
    ),
    *("batch", "identity", "training_data", "chains"),
)
HEADINGS = {"sn": "Sn", "sp": "Sp", "acc": "ACC", "mcc": "MCC", "auc": "AUC", "auprc": "AUPRC"}
PERCENTAGES = ("sn", "sp", "acc")


def plain_markdown(table: pd.DataFrame) -> str:
    def cell(value: object) -> str:
        if isinstance(value, float):
            return "" if pd.isna(value) else f"{value:.3f}"
        return re.sub(r"([|<\\])", r"\\\1", "" if value is None else str(value))

    return table.map(cell).to_markdown(index=False, disable_numparse=True) + "\n"


def with_interval(table: pd.DataFrame, column: str, digits: int = 3) -> list[str]:
    cells = zip(table[column], table[f"{column}_low"], table[f"{column}_high"], strict=True)
    return [
        "" if pd.isna(value) else f"{value:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"
        for value, low, high in cells
    ]


def other_tools_markdown(table: pd.DataFrame, rows: Sequence[Row], uses: Mapping[str, str]) -> str:
    """`rows` are those that `table` was made from, and `uses` says what each method reads."""
    ours = table[[(row["trained_on"], row["scored_on"]) == ("ATP-388", "ATP-41") for row in rows]]
    if ours.empty:
        return ""
    tools = pd.DataFrame(OTHER_TOOLS_ON_ATP_41, columns=list(OTHER_TOOLS_COLUMNS))
    both = pd.concat(
        [ours.assign(uses=ours["method"].map(uses), source="ours")[tools.columns], tools]
    )
    listing = plain_markdown(both.sort_values("mcc", kind="stable").rename(columns=HEADINGS))
    return f"\n## Beside other tools, on ATP-41\n\n{listing}\n{OTHER_TOOLS_NOTE}\n"


def scores_markdown(table: pd.DataFrame) -> str:
    shown = table[[column for column in LABELS if column in table]].copy()
    for metric, heading in HEADINGS.items():
        shown[heading] = with_interval(table, metric, 1 if metric in PERCENTAGES else 3)
    shown["threshold"], shown["MCC at 0.5"] = table["threshold"], table["mcc_at_half"]
    if "default_mcc" in table:
        shown["MCC of the default calls"] = table["default_mcc"]
    if "calibration_error" in table:
        shown["calibration error"] = table["calibration_error"]
    if "versus" in table:
        shown["versus"], shown["MCC gain"] = table["versus"], with_interval(table, "mcc_gain")
    for metric, heading in HEADINGS.items():
        published = table.get(f"paper_{metric}")
        if published is not None and published.notna().any():
            shown[f"paper's {heading}"] = ["" if pd.isna(v) else f"{v:g}" for v in published]
    used = sorted(set(table["tracks"]) - {"not used"}) if "tracks" in table else []
    notes = (
        "\nIn brackets: 95% intervals from a bootstrap over chains, paired for gains. "
        f"Local structure tracks: {'; '.join(used) or 'not used'}.\n"
    )
    return plain_markdown(shown) + notes
