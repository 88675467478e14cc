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
from sdcnn.predictor.grouping import Positions, by_distance, by_sequence
from sdcnn.predictor.repeats import score_each_once

RESIDUE_COLUMNS = ("id", "position", "residue", "probability", "binding")
STRUCTURE_COLUMNS = ("chain", "residue_number", "insertion_code")
SUMMARY_COLUMNS = ("id", "length", "atp_probability", "sites", "templates")
SITE_COLUMNS = ("id", "site", "ligand", "probability", "residues", "size", "start", "end")
DIGITS = 4


@dataclass(frozen=True)
class Site:
    ligand: str
    probability: float | None
    positions: Positions
    """From 0, in order."""


@dataclass(frozen=True)
class Result:
    protein: Protein
    scores: Scores
    binding: NDArray[np.bool_]
    sites: list[Site]
    withheld: Positions
    """Residues that reach the threshold, in a protein that is unlikely to bind."""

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

    def names(self, positions: Positions) -> str:
        """Such as `G10 K13`."""
        numbering = self.numbering() if len(positions) else []
        return " ".join(self.protein.sequence[n] + numbering[n] for n in positions)

    def summary(self) -> tuple[str, int, float | None, str, str]:
        chance = self.scores.atp_probability
        templates = " ".join(dict.fromkeys(template.id for template in self.scores.templates))
        called = self.names(np.flatnonzero(self.binding))
        return self.protein.id, len(self.binding), _rounded(chance), called, templates

    def site_rows(self) -> Iterator[tuple[Any, ...]]:
        for number, site in enumerate(self.sites, 1):
            what = self.protein.id, number, site.ligand, _rounded(site.probability)
            span = int(site.positions[0]) + 1, int(site.positions[-1]) + 1
            yield *what, self.names(site.positions), len(site.positions), *span


def _rounded(chance: float | None) -> float | None:
    return None if chance is None else round(chance, DIGITS)


def _sites(
    model: Model, protein: Protein, scores: Scores, called: Positions, places: Positions
) -> list[Site]:
    """Each is judged on the residues that are nearer to it, along the chain, than to any other."""
    if protein.observed and len(called):
        groups = by_distance(np.array(protein.observed.centres)[called])
    else:
        groups = by_sequence(called)
    chances = [scores.atp_probability] * len(groups)
    if len(groups) > 1 and model.protein_step:
        site_of = np.empty(len(called), int)
        for number, group in enumerate(groups):
            site_of[group] = number
        borders = (places[called[:-1]] + places[called[1:]]) / 2
        owner = site_of[np.searchsorted(borders, np.arange(len(scores.by_ligand[model.ligand])))]
        own = ({k: v[owner == n] for k, v in scores.by_ligand.items()} for n in range(len(groups)))
        chances = list(map(model.judge, own))
    return [Site(model.ligand, p, called[group]) for p, group in zip(chances, groups, strict=True)]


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
        for protein, scores in zip(proteins, score_each_once(model, scored, mapper), strict=True):
            places = np.arange(len(protein.sequence))
            if protein.context and fills_gaps:
                places = np.array(protein.context.places)
                scores = replace(scores, probability=scores.probability[places])
            reached = scores.probability >= model.threshold
            binding = reached & (scores.may_bind or assume_binding)
            sites = _sites(model, protein, scores, np.flatnonzero(binding), places)
            yield Result(protein, scores, binding, sites, np.flatnonzero(reached & ~binding))
