"""Scoring a sequence once, however many chains or records have it."""

import itertools
from collections.abc import Iterable, Iterator

from sdcnn.core.parallel import Mapper
from sdcnn.inference.model import Model, Named, Scores

REMEMBERED_RESIDUES = 200_000
"""About 10 MB of scores. A repeat that comes later than this is scored again."""


def _with_slots(proteins: Iterable[Named]) -> Iterator[tuple[Named, list[Scores], bool]]:
    """Each protein, the slot that its sequence's scores go in, and whether it is the first."""
    slots: dict[str, list[Scores]] = {}
    residues = 0
    for protein in proteins:
        is_first = protein.sequence not in slots
        yield protein, slots.setdefault(protein.sequence, []), is_first
        residues += is_first * len(protein.sequence)
        while residues > REMEMBERED_RESIDUES:
            del slots[oldest := next(iter(slots))]
            residues -= len(oldest)


def score_each_once(model: Model, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
    """Lazily, in order, as `Model.score_all` does."""
    planned, again = itertools.tee(_with_slots(proteins))
    scores = model.score_all((protein for protein, _, is_first in again if is_first), mapper)
    for _, slot, is_first in planned:
        if is_first:
            slot.append(next(scores))
        yield slot[0]
