"""Grouping a protein's called residues into sites. benchmarks/site_grouping.py measures it."""

import numpy as np
from numpy.typing import NDArray

Positions = NDArray[np.intp]

USUAL_GAP, SIDE_POWER, TOTAL_POWER = 190, 1, 2
USUAL_SIDE, USUAL_TOTAL = 8, 24
"""That gap parts this many called residues, if its smaller side has this many."""
WIDEST_GAP = 500
LINK_DISTANCE = 12.0
"""Between alpha carbons, in ångströms: about half the length of ATP and a side chain."""


def by_sequence(
    places: Positions,
    usual_gap: float = USUAL_GAP,
    side_power: float = SIDE_POWER,
    total_power: float = TOTAL_POWER,
    size: float = 1,
) -> list[Positions]:
    """Numbers into `places`. The more residues there are to part, the shorter a gap will do.

    `size` is that of the ligand's usual site, over ATP's.

    >>> by_sequence(np.array([10, 11, 12, 90, 3000, 3001]))
    [array([0, 1, 2, 3]), array([4, 5])]
    """
    groups, pending = [], [np.arange(len(places))] if len(places) else []
    while pending:
        group = pending.pop()
        before, gaps = np.arange(1, len(group)), np.diff(places[group])
        sides = (np.minimum(before, before[::-1]) / (size * USUAL_SIDE)) ** side_power
        scores = gaps * sides * (len(group) / (size * USUAL_TOTAL)) ** total_power
        scores[gaps >= WIDEST_GAP] = np.inf
        if len(scores) and scores.max() >= usual_gap:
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
