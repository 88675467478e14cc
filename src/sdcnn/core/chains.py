"""The one form that labelled chains take inside the project."""

import csv
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.files import StrPath

AMINO_ACIDS = "ACDEFGHIKLMNPQRSTVWY"
MAX_CHAIN_LENGTH = 100_000
"""About three times titin."""
UNNAMED = "unnamed"
"""The ligand of a data set that does not say what binds."""


@dataclass(frozen=True)
class Chain:
    id: str
    sequence: str
    labels: Mapping[str, str]
    """By ligand, one character a residue: 1 if it binds, else 0. Any other ligand is unknown."""

    def binding(self, ligand: str) -> NDArray[np.bool_]:
        return np.asarray(np.frombuffer(self.labels[ligand].encode(), np.uint8) == ord("1"))


def digest(sequence: str) -> str:
    """A name for a sequence that does not disclose it."""
    return hashlib.sha256(sequence.encode()).hexdigest()[:20]


def united(labels: Sequence[str]) -> str:
    """A residue binds if it does in any of them."""
    if len(set(labels)) == 1:
        return labels[0]
    return "".join(map(max, *labels))


def labelled_for(ligand: str, chains: Iterable[Chain]) -> list[Chain]:
    return [chain for chain in chains if ligand in chain.labels]


def joined_labels(chains: Sequence[Chain], ligand: str) -> NDArray[np.bool_]:
    return np.concatenate([chain.binding(ligand) for chain in chains])


def write_chains(chains: Iterable[Chain], path: StrPath) -> None:
    """One row for each chain and ligand."""
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(("id", "sequence", "labels", "ligand"))
        for chain in chains:
            writer.writerows((chain.id, chain.sequence, v, k) for k, v in chain.labels.items())


def read_chains(*paths: StrPath) -> list[Chain]:
    """Read files that `write_chains` wrote. Users' files go through `layouts`."""
    labels: dict[tuple[str, str], dict[str, str]] = {}
    for path in paths:
        with open(path, newline="", encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                labels.setdefault((row["id"], row["sequence"]), {})[row["ligand"]] = row["labels"]
    return [Chain(*key, by_ligand) for key, by_ligand in labels.items()]


def chain_ids(paths: Iterable[StrPath]) -> Iterator[str]:
    for path in paths:
        with open(path, newline="", encoding="utf-8") as file:
            yield from (row["id"] for row in csv.DictReader(file, delimiter="\t"))
