"""Putting back the residues that a structure lacks, so that a missing loop invents no site."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import gemmi

from sdcnn.inputs.structures.molecules import Molecule

MIN_IDENTITY = 0.9
"""Of the observed residues. Below it, the file's full sequence is some other chain's."""
MAX_ALIGNMENT_CELLS = 10**8
FILLER = "X"
LONGEST_FILLER = 30
"""Numbers also jump by convention, by 1,000 at a fused domain."""


@dataclass(frozen=True)
class Context:
    """A chain with its unobserved residues put back, and where the observed ones lie in it."""

    sequence: str
    places: list[int]
    is_listed: bool = True
    """Whether the file gave the unobserved residues."""


def _letters(molecule: Molecule) -> str:
    return "".join(residue.letter for residue in molecule)


def _by_numbers(molecule: Molecule, full: str) -> Context | None:
    """Mostly the numbers are the places in the full sequence, but for an offset."""
    numbers = [r.id.number if r.id.place is None else r.id.place for r in molecule]
    if any(a >= b for a, b in pairwise(numbers)):
        return None
    for offset in (-1, *range(-numbers[0], len(full) - numbers[-1])):
        places = (n + offset for n in numbers)
        if all(
            0 <= n < len(full) and full[n] == r.letter
            for n, r in zip(places, molecule, strict=True)
        ):
            return Context(full, [n + offset for n in numbers])
    return None


def _by_alignment(molecule: Molecule, breaks: Sequence[bool], full: str) -> Context | None:
    """A gap is free where the backbone is broken. An observed residue outranks the file's list."""
    observed = _letters(molecule)
    if len(full) * len(observed) > MAX_ALIGNMENT_CELLS:
        return None
    scoring = gemmi.AlignmentScoring("p")
    openings = [0, *(0 if broken else scoring.bad_gapo for broken in breaks), 0]
    alignment = gemmi.align_string_sequences(list(full), list(observed), openings, scoring)
    if alignment.match_count < MIN_IDENTITY * len(observed):
        return None
    columns = list(zip(alignment.add_gaps(full, 1), alignment.add_gaps(observed, 2), strict=True))
    merged = "".join(listed if seen == "-" else seen for listed, seen in columns)
    return Context(merged, [n for n, (_, seen) in enumerate(columns) if seen != "-"])


def in_full_sequence(molecule: Molecule, breaks: Sequence[bool], full: str) -> Context | None:
    """`breaks` says for each two neighbours whether the backbone is broken between them."""
    return (_by_numbers(molecule, full) or _by_alignment(molecule, breaks, full)) if full else None


def with_fillers(molecule: Molecule, breaks: Sequence[bool]) -> Context:
    """An X for each number that is skipped did best in benchmarks/missing_loops.py."""
    steps = (
        min(max(b.id.number - a.id.number, 2), LONGEST_FILLER + 1) if broken else 1
        for (a, b), broken in zip(pairwise(molecule), breaks, strict=True)
    )
    letter_at = dict(zip(accumulate(steps, initial=0), _letters(molecule), strict=True))
    return Context(
        "".join(letter_at.get(n, FILLER) for n in range(max(letter_at) + 1)), [*letter_at], False
    )
