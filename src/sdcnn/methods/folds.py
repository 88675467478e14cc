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
ANY_LIGAND = "any ligand"

Assignment = dict[str, list[str]]
"""The ids of the chains in each role."""


@dataclass(frozen=True)
class Fold:
    fit: list[Chain]
    validation: list[Chain]
    held_out: list[Chain]
    ligand: str
    """The one that tables score."""
    others: Sequence[str] = ()
    """Those that heads report besides. Chains labelled for any further ligand are extra tasks."""

    @property
    def ligands(self) -> list[str]:
        return [self.ligand, *self.others]

    @property
    def outputs(self) -> list[str]:
        return head_outputs([*self.fit, *self.validation, *self.held_out], self.ligands)


def exclusive(ligand: str) -> str:
    """The output that learns where `ligand` binds, and that other ligands' sites are not its."""
    return f"{ligand} and no other"


def head_outputs(train: Sequence[Chain], ligands: Sequence[str]) -> list[str]:
    """What a head that is trained on these chains scores, in order."""
    helpers = sorted({name for chain in train for name in chain.labels} - {*ligands})
    return [*ligands, *helpers, *([ANY_LIGAND, *map(exclusive, ligands)] if ligands[1:] else [])]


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
    ligands: Sequence[str],
    family_of: NDArray[np.int32],
    count: int,
    validation_fraction: float,
    seed: int,
    origin: str,
    reserve: bool = False,
) -> list[Assignment]:
    """Keep families whole, and spread each ligand's binding residues evenly.

    With `reserve`, all folds validate on the same families, so no fold is fitted on those.
    """
    rng = np.random.default_rng(seed)
    binding = [
        np.bincount(family_of, [c.labels.get(ligand, "").count("1") for c in chains])
        for ligand in ligands
    ]
    needed = max(count, 4)
    for ligand, found in zip(ligands, map(np.count_nonzero, binding), strict=True):
        if found < needed:
            raise InputError(
                f"{origin}: {found} families of related chains have binding residues"
                f"{f' for {ligand}' * (len(ligands) > 1)}, and {count} folds need at least "
                f"{needed}. Add unrelated chains, or lower folds.count."
            )
    everyone = np.arange(len(binding[0]))

    def deal(members: NDArray[np.int64], shares: Sequence[float]) -> NDArray[np.int64]:
        """Families without binding residues are dealt last, by their number of chains."""
        part_of = np.full(len(everyone), -1)
        for weights in (*binding, np.bincount(family_of)):
            dealt = members[(weights[members] > 0) & (part_of[members] < 0)]
            part_of[dealt] = spread(weights[dealt].astype(np.float64), shares, rng)
        return part_of

    roles = [1 - validation_fraction, validation_fraction]
    if reserve:
        shared = deal(everyone, roles)
        parts = (deal(everyone[shared == role], [1.0] * count) for role in range(len(roles)))
        fold_of = np.maximum(*parts)
    else:
        fold_of = deal(everyone, [1.0] * count)
    assignments = []
    for fold in range(count):
        others = fold_of != fold
        role_of = np.where(others, shared, -1) if reserve else deal(everyone[others], roles)
        assignment: Assignment = {role: [] for role in ROLES}
        for chain, family in zip(chains, family_of, strict=True):
            assignment[ROLES[role_of[family]]].append(chain.id)
        assignments.append(assignment)
    return assignments


def write_folds(assignments: Sequence[Assignment], path: StrPath) -> None:
    Path(path).write_text(json.dumps(assignments, indent=1))


def read_fold(path: StrPath, number: int, chains: Sequence[Chain], ligands: Sequence[str]) -> Fold:
    assignment = json.loads(Path(path).read_text())[number]
    members = (set(assignment[role]) for role in ROLES)
    fit, validation, held_out = ([c for c in chains if c.id in ids] for ids in members)
    return Fold(fit, validation, held_out, ligands[0], ligands[1:])
