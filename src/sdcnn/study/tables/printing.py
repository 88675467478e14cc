"""Writing a table as TSV, with every column, and for reading as Markdown and LaTeX."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from tabulate import LATEX_ESCAPE_RULES

from sdcnn.core.files import StrPath
from sdcnn.methods.registry import printed_name
from sdcnn.study.captions import caption_of
from sdcnn.study.tables.score_tables import write_tsv

METRICS = {"sn": "Sn", "sp": "Sp", "acc": "ACC", "mcc": "MCC", "auc": "AUC", "auprc": "AUPRC"}
HEADINGS = METRICS | {
    "mcc_gain": "MCC gain",
    "auprc_gain": "AUPRC gain",
    "mcc_lost": "MCC lost",
    "default_mcc": "MCC of the default calls",
    "default_mcc_lost": "MCC of the default calls lost",
    "floor": "Calling nothing",
}
PERCENTAGES = ("sn", "sp", "acc")
WITH_INTERVAL = ("mcc", "mcc_gain", "auprc_gain", "estimate")


def _cell(row: Mapping[Any, Any], column: str) -> str:
    value = row[column]
    if pd.isna(value):
        return ""
    if column in ("method", "tuned"):
        return printed_name(value) if column == "method" else "yes" if value else "no"
    if not isinstance(value, float):
        return str(value)
    digits = 1 if column in PERCENTAGES or abs(value) > 1 else 3
    low, high = (row.get(f"{column}_{end}") for end in ("low", "high"))
    if column in WITH_INTERVAL and not pd.isna(low):
        return f"{value:z.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"
    return f"{value:z.{digits}f}"


def _printed_rows(table: pd.DataFrame, columns: list[str]) -> Iterator[dict[str, str]]:
    """The paper's figures go under ours."""
    for row in table.to_dict("records"):
        yield {column: _cell(row, column) for column in columns}
        published = {column: row.get(f"paper_{column}") for column in columns}
        if cells := {column: f"{v:g}" for column, v in published.items() if not pd.isna(v)}:
            label = next(c for c in ("protocol", "features", "varied", "method") if c in columns)
            yield dict.fromkeys(columns, "") | {label: "as published", **cells}


def _notes(table: pd.DataFrame, columns: list[str]) -> Iterator[str]:
    if "data" in table and table["data"].nunique() == 1:
        yield f"Data: {table['data'].iloc[0]}."
    if percentages := [METRICS[column] for column in PERCENTAGES if column in columns]:
        yield f"In percent: {', '.join(percentages)}."
    if "mcc_gain" in columns:
        baselines = ", ".join(map(printed_name, table["versus"].dropna().unique()))
        yield f"A gain is the paired difference from the baseline ({baselines})."
    if {"mcc_low", "estimate_low"} & set(table):
        yield "In brackets: 95% intervals from a bootstrap over chains."
    if "seeds" in table and (counts := sorted({int(n) for n in table["seeds"] if n > 1})):
        yield (
            f"Rows with several seeds ({' or '.join(map(str, counts))}; see the TSV) are means, "
            "and the bootstrap is over their seeds too."
        )
    if "tracks" in table and (used := sorted(set(table["tracks"].dropna()) - {"not used"})):
        yield f"Local structure tracks: {'; '.join(used)}."


def _heading(column: str) -> str:
    return HEADINGS.get(column, column[0].upper() + column[1:].replace("_", " "))


def _markdown(title: str, caption: str, shown: pd.DataFrame) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"([|<\\])", r"\\\1", text)

    listing = shown.map(escaped).to_markdown(index=False, disable_numparse=True)
    return f"# {escaped(title)}\n\n{listing}\n\n{escaped(caption)}\n"


def _latex(title: str, caption: str, shown: pd.DataFrame) -> str:
    """It needs the packages booktabs and adjustbox. The title keeps its own number."""
    listing = shown.to_markdown(index=False, disable_numparse=True, tablefmt="latex_booktabs")
    title, caption = (t.translate(str.maketrans(LATEX_ESCAPE_RULES)) for t in (title, caption))
    lines = [
        r"\begin{table}",
        rf"\textbf{{{title}.}} {caption}\par\medskip",
        r"\begin{adjustbox}{max totalsize={\linewidth}{0.8\textheight}}",
        listing,
        r"\end{adjustbox}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def write_table(table: pd.DataFrame, tsv: StrPath, markdown: StrPath, latex: StrPath) -> None:
    write_tsv(table, tsv)
    caption = caption_of(Path(tsv))
    columns = [str(column) for column in caption.columns.split() or table if column in table]
    if "data" in columns and table["data"].nunique() == 1:
        columns.remove("data")
    shown = pd.DataFrame(_printed_rows(table, columns), columns=columns).rename(columns=_heading)
    text = " ".join([caption.text, *_notes(table, columns)])
    Path(markdown).write_text(_markdown(caption.title, text, shown), encoding="utf-8")
    Path(latex).write_text(_latex(caption.title, text, shown), encoding="utf-8")
