"""Scoring a sequence once, however many chains or records have it."""

import itertools
from collections.abc import Iterable, Iterator

from sdcnn.core.parallel import Mapper
from sdcnn.inference.model import Model, Named, Scores

REMEMBERED_RESIDUES = 200_000
"""About 10 MB of scores. A repeat that comes later than this is scored again."""
WAITING_REPEATS = 100
"""The model reads ahead, and the repeats that it passes over wait in memory, structures and all."""

Planned = tuple[Named, list[Scores], bool]
"""A protein, the slot that its sequence's scores go in, and whether it is the first."""


def _with_slots(proteins: Iterable[Named]) -> Iterator[Planned]:
    slots: dict[str, list[Scores]] = {}
    residues = 0
    for protein in proteins:
        is_first = protein.sequence not in slots
        yield protein, slots.setdefault(protein.sequence, []), is_first
        residues += is_first * len(protein.sequence)
        while residues > REMEMBERED_RESIDUES:
            del slots[oldest := next(iter(slots))]
            residues -= len(oldest)


def _in_stretches(plan: Iterable[Planned]) -> Iterator[Iterator[Planned]]:
    repeats = 0

    def stretch(planned: Planned) -> int:
        nonlocal repeats
        repeats += not planned[2]
        return repeats // WAITING_REPEATS

    return (each for _, each in itertools.groupby(plan, stretch))


def score_each_once(model: Model, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
    """Lazily, in order, as `Model.score_all` does."""
    for stretch in _in_stretches(_with_slots(proteins)):
        planned, again = itertools.tee(stretch)
        scores = model.score_all((protein for protein, _, is_first in again if is_first), mapper)
        for _, slot, is_first in planned:
            if is_first:
                slot.append(next(scores))
            yield slot[0]
