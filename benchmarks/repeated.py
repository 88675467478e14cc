"""Timing rivals in turn, so that all see the same machine."""

import pandas as pd


def interleaved(rivals, seconds_of, repeats):
    """A row for each repeat, and a column for each rival."""
    return pd.DataFrame(
        {name: seconds_of(rival) for name, rival in rivals.items()} for _ in range(repeats)
    )


def spread(runs, name):
    return runs.agg(["median", "min", "max"]).T.add_prefix(f"{name}_")


def with_ratios(runs, baselines):
    """A row for each rival. Ratios are taken within a repeat; later baselines' are numbered."""
    ratios = (
        spread(runs.rdiv(runs[baseline], axis=0), f"ratio{number + 1}" if number else "ratio")
        for number, baseline in enumerate(baselines)
    )
    return pd.concat([spread(runs, "seconds"), *ratios], axis=1).round(2).rename_axis("method")
