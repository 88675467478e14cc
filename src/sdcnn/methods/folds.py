"""Splitting training chains into folds, and each fold's training part into fit and validation."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath

ROLES = ("fit", "validation", "held_out")

Assignment = dict[str, list[str]]
"""The ids of the chains in each role."""


@dataclass(frozen=True)
class Fold:
    fit: list[Chain]
    validation: list[Chain]
    held_out: list[Chain]
    ligand: str
    """The one that is scored. Chains labelled only for others serve heads as extra tasks."""

    @property
    def outputs(self) -> list[str]:
        return output_ligands([*self.fit, *self.validation, *self.held_out], self.ligand)


def output_ligands(train: Sequence[Chain], ligand: str) -> list[str]:
    """What a head that is trained on these chains scores, in the order of its outputs."""
    return [ligand, *sorted({name for chain in train for name in chain.labels} - {ligand})]


def spread(
    weights: NDArray[np.float64], shares: Sequence[float], rng: np.random.Generator
) -> NDArray[np.int64]:
    """Deal groups into parts whose total weights follow `shares`.

    The heaviest go first, each to the part that is least full. Jitter in that order lets the
    seed change the split.
    """
    part_of = np.empty(len(weights), np.int64)
    loads = np.zeros(len(shares))
    for group in np.argsort(-weights * rng.uniform(0.5, 1.5, len(weights))):
        part_of[group] = np.argmin(loads / shares)
        loads[part_of[group]] += weights[group]
    return part_of


def assign_folds(
    chains: Sequence[Chain],
    ligand: str,
    family_of: NDArray[np.int32],
    count: int,
    validation_fraction: float,
    seed: int,
    origin: str,
) -> list[Assignment]:
    """Keep families whole, and spread binding residues evenly."""
    rng = np.random.default_rng(seed)
    binding = np.bincount(family_of, [c.labels.get(ligand, "").count("1") for c in chains])
    needed = max(count, 4)
    if np.count_nonzero(binding) < needed:
        raise InputError(
            f"{origin}: {np.count_nonzero(binding)} families of related chains have binding "
            f"residues, and {count} folds need at least {needed}. Add unrelated chains, or lower "
            "folds.count."
        )

    def deal(members: NDArray[np.int64], shares: Sequence[float]) -> NDArray[np.int64]:
        """Families without binding residues are dealt apart, by their number of chains."""
        part_of = np.full(len(binding), -1)
        for weights in (binding, np.bincount(family_of) * (binding == 0)):
            dealt = members[weights[members] > 0]
            part_of[dealt] = spread(weights[dealt].astype(np.float64), shares, rng)
        return part_of

    fold_of = deal(np.arange(len(binding)), [1.0] * count)
    assignments = []
    for fold in range(count):
        role_of = deal(
            np.flatnonzero(fold_of != fold), [1 - validation_fraction, validation_fraction]
        )
        assignment: Assignment = {role: [] for role in ROLES}
        for chain, family in zip(chains, family_of, strict=True):
            assignment[ROLES[role_of[family]]].append(chain.id)
        assignments.append(assignment)
    return assignments


def write_folds(assignments: Sequence[Assignment], path: StrPath) -> None:
    Path(path).write_text(json.dumps(assignments, indent=1))


def read_fold(path: StrPath, number: int, chains: Sequence[Chain], ligand: str) -> Fold:
    assignment = json.loads(Path(path).read_text())[number]
    members = (set(assignment[role]) for role in ROLES)
    fit, validation, held_out = ([c for c in chains if c.id in ids] for ids in members)
    return Fold(fit, validation, held_out, ligand)
