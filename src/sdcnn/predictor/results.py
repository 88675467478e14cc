"""Applying a model to proteins, and the rows that this gives."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.parallel import thread_mapper, usable_cores
from sdcnn.inference.model import Model, Scores
from sdcnn.inputs.proteins import Protein

RESIDUE_COLUMNS = ("id", "position", "residue", "probability", "binding")
STRUCTURE_COLUMNS = ("chain", "residue_number", "insertion_code")
SUMMARY_COLUMNS = ("id", "length", "atp_probability", "sites", "templates")
DIGITS = 4


@dataclass(frozen=True)
class Result:
    protein: Protein
    scores: Scores
    binding: NDArray[np.bool_]

    def numbering(self) -> list[str]:
        """The author's in a structure, else positions from 1."""
        if observed := self.protein.observed:
            return [f"{number}{code}" for number, code in observed.numbers]
        return [str(position) for position in range(1, len(self.binding) + 1)]

    def residue_columns(self, with_structure: bool) -> list[list[Any]]:
        """All but the id."""
        length, observed = len(self.binding), self.protein.observed
        columns: list[list[Any]] = [
            list(range(1, length + 1)),
            list(self.protein.sequence),
            self.scores.probability.round(DIGITS).tolist(),
            self.binding.astype(int).tolist(),
        ]
        if observed:
            numbers, codes = zip(*observed.numbers, strict=True)
            return [*columns, [observed.chain] * length, list(numbers), list(codes)]
        return columns + [[None] * length] * len(STRUCTURE_COLUMNS) * with_structure

    def sites(self) -> str:
        numbering, sequence = self.numbering(), self.protein.sequence
        return " ".join(sequence[i] + numbering[i] for i in np.flatnonzero(self.binding))

    def summary(self) -> tuple[str, int, float | None, str, str]:
        chance = self.scores.atp_probability
        templates = " ".join(dict.fromkeys(template.id for template in self.scores.templates))
        rounded = None if chance is None else round(chance, DIGITS)
        return self.protein.id, len(self.binding), rounded, self.sites(), templates


def apply_model(
    model: Model, proteins: Iterable[Protein], threads: int | None, assume_binding: bool = False
) -> Iterator[Result]:
    """A chain of a structure is scored with its unobserved residues, which are then left out."""
    proteins, again = itertools.tee(proteins)
    fills_gaps = not model.imports_tracks  # Those tracks are for the residues as they were given.
    scored = (
        replace(p, sequence=p.context.sequence) if p.context and fills_gaps else p for p in again
    )
    with thread_mapper(threads or usable_cores()) as mapper:
        for protein, scores in zip(proteins, model.score_all(scored, mapper), strict=True):
            if protein.context and fills_gaps:
                scores = replace(scores, probability=scores.probability[protein.context.places])
            allowed = scores.may_bind or assume_binding
            yield Result(protein, scores, (scores.probability >= model.threshold) & allowed)
