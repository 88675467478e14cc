"""Where a protein's residues lie in a structure file."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, eq=False)
class StructureFile:
    stem: str
    is_mmcif: bool
    structure: Any


@dataclass(frozen=True)
class ObservedChain:
    file: StructureFile
    chain: str
    numbers: list[tuple[int, str]]
    """The author's residue number and insertion code, for each position."""
    centres: list[list[float]]
    """The coordinates of each alpha carbon."""
