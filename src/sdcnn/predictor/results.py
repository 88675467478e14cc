"""Applying a model to proteins, and the rows that this gives."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.parallel import thread_mapper, usable_cores
from sdcnn.inference.grouping import Positions
from sdcnn.inference.model import Model, Scores
from sdcnn.inputs.proteins import Protein
from sdcnn.predictor.repeats import score_each_once
from sdcnn.predictor.sites import Site, called, find_sites, reached

RESIDUE_COLUMNS = ("id", "position", "residue", "probability", "binding")
STRUCTURE_COLUMNS = ("chain", "residue_number", "insertion_code")
SITE_COLUMNS = ("id", "site", "ligand", "probability", "residues", "size", "start", "end")
DIGITS = 4


@dataclass(frozen=True)
class Result:
    protein: Protein
    scores: Scores
    probability: NDArray[np.float64]
    """For the ligand that is reported, as are the next three."""
    binding: NDArray[np.bool_]
    withheld: Positions
    """Residues that reach the threshold, in a site that is judged unlikely."""
    sites: list[Site]
    uncalled: list[Site]

    @cached_property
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
            self.probability.round(DIGITS).tolist(),
            self.binding.astype(int).tolist(),
        ]
        if observed:
            numbers, codes = zip(*observed.numbers, strict=True)
            return [*columns, [observed.chain] * length, list(numbers), list(codes)]
        return columns + [[None] * length] * len(STRUCTURE_COLUMNS) * with_structure

    def names(self, positions: Positions) -> str:
        """Such as `G10 K13`."""
        return " ".join(self.protein.sequence[n] + self.numbering[n] for n in positions)

    def summary(self) -> dict[str, Any]:
        """Each ligand that the model judges besides ATP adds a column."""
        templates = dict.fromkeys(template.id for template in self.scores.templates)
        chances = {f"{k.lower()}_probability": _rounded(v) for k, v in self.scores.protein.items()}
        return {
            "id": self.protein.id,
            "length": len(self.binding),
            "atp_probability": None,
            "sites": self.names(np.flatnonzero(self.binding)),
            "templates": " ".join(templates),
            **chances,
            "first_pass_only": int(self.scores.first_pass_only),
        }

    def site_rows(self) -> Iterator[tuple[Any, ...]]:
        for number, site in enumerate(self.sites, 1):
            what = self.protein.id, number, site.ligand, _rounded(site.probability)
            span = int(site.positions[0]) + 1, int(site.positions[-1]) + 1
            yield *what, self.names(site.positions), len(site.positions), *span


def _rounded(chance: float | None) -> float | None:
    return None if chance is None else round(chance, DIGITS)


def apply_model(
    model: Model, proteins: Iterable[Protein], threads: int | None, assume_binding: bool = False
) -> Iterator[Result]:
    """A chain of a structure is scored with its unobserved residues, which are then left out."""
    model = model.without_first_pass() if assume_binding else model
    proteins, again = itertools.tee(proteins)
    fills_gaps = not model.imports_tracks  # Those tracks are for the residues as they were given.
    scored = (
        replace(p, sequence=p.context.sequence) if p.context and fills_gaps else p for p in again
    )
    with thread_mapper(threads or usable_cores()) as mapper:
        for protein, scores in zip(proteins, score_each_once(model, scored, mapper), strict=True):
            if protein.context and fills_gaps:
                scores = scores.at(protein.context.places)
            above = reached(model, scores, model.ligand)
            binding = above if assume_binding else called(model, scores, model.ligand)
            own = scores.residues[model.ligand], binding, np.flatnonzero(above & ~binding)
            yield Result(protein, scores, *own, *find_sites(model, protein, scores, binding))
