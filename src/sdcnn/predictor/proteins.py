"""A protein as a user gave it, and the cleaning of its sequence."""

import re
from dataclasses import dataclass

from sdcnn.core.chains import MAX_CHAIN_LENGTH
from sdcnn.predictor.observed import ObservedChain

NUCLEOTIDE_SHARE = 0.9
_NOT_RESIDUES = re.compile(r"[\s\d.~\-\u200b\x1a]+")


@dataclass(frozen=True)
class Protein:
    id: str
    sequence: str
    description: str = ""
    observed: ObservedChain | None = None


@dataclass(frozen=True)
class Skipped:
    place: str
    reason: str


def without_layout(text: str) -> str:
    """Drop white space, position numbers and alignment gaps."""
    return _NOT_RESIDUES.sub("", text)


def _is_nucleotide(sequence: str) -> bool:
    plain = sum(map(sequence.count, "ACGTUN"))
    ambiguous = sum(map(sequence.count, "RYSWKMBDHV"))
    return plain + ambiguous == len(sequence) and plain >= NUCLEOTIDE_SHARE * len(sequence)


def from_text(name: str, text: str, place: str, description: str = "") -> Protein | Skipped:
    """A final stop is no residue. One inside keeps its position, as X.

    >>> from_text("p", "mk-v*l*", "here").sequence
    'MKVXL'
    """
    sequence = without_layout(text).rstrip("*")
    if stray := re.search(r"[^A-Za-z*]", sequence):
        return Skipped(place, f"{stray[0]!r} is not an amino acid letter; remove it")
    sequence = sequence.upper().replace("*", "X")
    if sequence and _is_nucleotide(sequence):
        return Skipped(place, "it is a nucleotide sequence; translate it first")
    return checked(Protein(name, sequence, description), place)


def checked(protein: Protein, place: str) -> Protein | Skipped:
    if not protein.sequence:
        return Skipped(place, "it is empty")
    if len(protein.sequence) > MAX_CHAIN_LENGTH:
        return Skipped(place, f"it is past the limit of {MAX_CHAIN_LENGTH:,} residues; split it")
    return protein
