"""A protein's sites: those that are called, with their likeliest ligand, and those that are not."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sdcnn.inference.grouping import Positions, by_distance, by_sequence
from sdcnn.inference.model import Model, Scores
from sdcnn.inputs.proteins import Protein

STRONG_POCKET = 5
"""Residues that reach the threshold. An uncalled pocket with fewer is not worth a mention."""


@dataclass(frozen=True)
class Site:
    ligand: str
    probability: float | None
    positions: Positions
    """From 0, in order."""

    def overlaps(self, other: "Site") -> bool:
        shared = np.intersect1d(self.positions, other.positions)
        return 2 * len(shared) >= min(len(self.positions), len(other.positions))


def reached(model: Model, scores: Scores, ligand: str) -> NDArray[np.bool_]:
    return np.asarray(scores.residues[ligand] >= model.thresholds[ligand])


def called(model: Model, scores: Scores, ligand: str) -> NDArray[np.bool_]:
    """The residues that reach the threshold, in a site that reaches the cutoff."""
    passes = True if model.cutoff is None else scores.sites[ligand] >= model.cutoff
    return reached(model, scores, ligand) & passes


def _likeliest(sites: list[Site]) -> list[Site]:
    return sorted(sites, key=lambda site: -(site.probability or 0))


def find_sites(
    model: Model, protein: Protein, scores: Scores, binding: NDArray[np.bool_]
) -> tuple[list[Site], list[Site]]:
    """The sites that `binding` forms, and the pockets besides: others', or judged unlikely."""

    def grouped(ligand: str, residues: NDArray[np.bool_]) -> list[Site]:
        places = np.flatnonzero(residues)
        if protein.observed and len(places):
            groups = by_distance(np.array(protein.observed.centres)[places])
        else:
            groups = by_sequence(places, size=model.site_sizes.get(ligand, 1))
        chances = scores.sites.get(ligand)
        return [
            Site(ligand, None if chances is None else float(chances[places[g]].max()), places[g])
            for g in groups
        ]

    others = [
        site
        for ligand in scores.sites
        if ligand != model.ligand
        for site in grouped(ligand, called(model, scores, ligand))
    ]
    sites = []
    for site in grouped(model.ligand, binding):
        best = _likeliest([site, *filter(site.overlaps, others)])[0]
        sites.append(Site(best.ligand, best.probability, site.positions))
    uncalled: list[Site] = []
    withheld = grouped(model.ligand, reached(model, scores, model.ligand) & ~binding)
    for pocket in _likeliest(others + withheld):
        is_new = not any(map(pocket.overlaps, sites + uncalled))
        if is_new and len(pocket.positions) >= STRONG_POCKET:
            uncalled.append(pocket)
    return sites, sorted(uncalled, key=lambda pocket: pocket.positions[0])


def describe_uncalled(pocket: Site, model: Model) -> str:
    """What it looks like, and how to see it."""
    if pocket.ligand != model.ligand:
        return (
            f"looks like a site for {pocket.ligand} (probability {pocket.probability:.3f}). "
            f"--ligand {pocket.ligand} shows it."
        )
    unlike = ", and it looks like no other ligand's" * (len(model.ligands) > 1)
    return (
        f"is not called: its probability of binding {model.ligand} is {pocket.probability:.3f}, "
        f"under the cutoff of {model.cutoff:.3f}{unlike}. --assume-binding shows it."
    )
