"""A result as a notebook shows it. Notebooks strip scripts, so the tracks are plain SVG."""

from html import escape

import numpy as np
import pandas as pd

MOST_TRACKS, WIDTH, HEIGHT, MARGIN = 10, 700, 70, 24
COLOURS = {0: "#6fa8cf", 1: "#c44e00"}


def _track(name: str, residues: pd.DataFrame) -> str:
    """Where residues share a pixel, the highest is drawn."""
    step = WIDTH / len(residues)
    bars = residues.assign(x=(np.arange(len(residues)) * step).round(1 if step > 1 else 0))
    paths = (
        f'<path stroke="{COLOURS[binds]}" stroke-width="{max(step * 0.9, 1):.1f}" d="'
        + "".join(
            f"M{MARGIN + x + step / 2:.1f} {HEIGHT + 6}v{-HEIGHT * p:.1f}" for x, p in peaks.items()
        )
        + '"/>'
        for binds in COLOURS
        for peaks in [dict(bars[bars["binding"] == binds].groupby("x")["probability"].max())]
    )
    numbers = residues.get("residue_number", residues["position"]).fillna(residues["position"])
    labels = ((0, 12, "start", 1), (0, HEIGHT + 6, "start", 0))
    ends = (
        (MARGIN, HEIGHT + 20, "start", int(numbers.iloc[0])),
        (MARGIN + WIDTH, HEIGHT + 20, "end", int(numbers.iloc[-1])),
    )
    texts = (f'<text x="{x}" y="{y}" text-anchor="{a}">{t}</text>' for x, y, a, t in labels + ends)
    return (
        f'<div><b>{escape(name)}</b></div><svg viewBox="0 0 {WIDTH + MARGIN} {HEIGHT + 24}" '
        f'width="{WIDTH + MARGIN}" style="max-width:100%" font-size="11" fill="currentColor">'
        f"{''.join((*paths, *texts))}</svg>"
    )


def as_html(residues: pd.DataFrame, summary: pd.DataFrame, sites: pd.DataFrame) -> str:
    shown = summary["id"][:MOST_TRACKS]
    tracks = (_track(name, residues[residues["id"] == name]) for name in shown)
    table = sites[sites["id"].isin(shown)]
    return (
        f"<p>Probability of binding by residue, with called residues in orange, for "
        f"{len(shown)} of {len(summary):,} proteins.</p>{''.join(tracks)}"
        + (table.to_html(index=False) if len(table) else "<p>No site is called in these.</p>")
    )
