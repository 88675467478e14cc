"""Grouping a protein's called residues into sites. benchmarks/site_grouping.py measures it."""

import numpy as np
from numpy.typing import NDArray

Positions = NDArray[np.intp]

SPLIT_SCORE, SIZE_POWER = 1000, 1.0
LINK_DISTANCE = 12.0
"""Between alpha carbons, in ångströms: about half the length of ATP and a side chain."""


def by_sequence(
    places: Positions, split_score: float = SPLIT_SCORE, size_power: float = SIZE_POWER
) -> list[Positions]:
    """Numbers into `places`. A gap parts two sites if it is long, or has many residues each side.

    >>> by_sequence(np.array([10, 11, 12, 90, 3000, 3001]))
    [array([0, 1, 2, 3]), array([4, 5])]
    """
    groups, pending = [], [np.arange(len(places))] if len(places) else []
    while pending:
        group = pending.pop()
        before = np.arange(1, len(group))
        scores = np.diff(places[group]) * np.minimum(before, before[::-1]) ** size_power
        if len(scores) and scores.max() >= split_score:
            pending += np.split(group, [1 + int(scores.argmax())])[::-1]
        else:
            groups.append(group)
    return groups


def by_distance(centres: NDArray[np.float64]) -> list[Positions]:
    """Numbers into `centres`, by single linkage, in the order of each site's first residue."""
    groups, free = [], np.ones(len(centres), bool)
    while free.any():
        members = [int(free.argmax())]
        free[members] = False
        for member in members:  # It grows as it is gone through.
            near = free & (np.linalg.norm(centres - centres[member], axis=1) <= LINK_DISTANCE)
            members += np.flatnonzero(near).tolist()
            free &= ~near
        groups.append(np.sort(members))
    return groups
