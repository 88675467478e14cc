"""The one form that labelled chains take inside the project."""

import csv
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, fields

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.files import StrPath

AMINO_ACIDS = "ACDEFGHIKLMNPQRSTVWY"
MAX_CHAIN_LENGTH = 100_000
"""About three times titin."""


@dataclass(frozen=True)
class Chain:
    id: str
    sequence: str
    labels: str
    """One character a residue: 1 if it binds, else 0."""
    extra_ligand: str = ""
    """Empty, unless the labels are for another ligand than the data set's own."""

    @property
    def binding(self) -> NDArray[np.bool_]:
        return np.asarray(np.frombuffer(self.labels.encode(), np.uint8) == ord("1"))


def digest(sequence: str) -> str:
    """A name for a sequence that does not disclose it."""
    return hashlib.sha256(sequence.encode()).hexdigest()[:20]


def joined_labels(chains: Sequence[Chain]) -> NDArray[np.bool_]:
    return np.concatenate([chain.binding for chain in chains])


def write_chains(chains: Iterable[Chain], path: StrPath) -> None:
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(field.name for field in fields(Chain))
        writer.writerows(astuple(chain) for chain in chains)


def read_chains(*paths: StrPath) -> list[Chain]:
    """Read files that `write_chains` wrote. Users' files go through `layouts`."""
    chains: list[Chain] = []
    for path in paths:
        with open(path, newline="", encoding="utf-8") as file:
            chains += (Chain(**row) for row in csv.DictReader(file, delimiter="\t"))
    return chains
