"""What the two formats share: a file is a series of frames, and a frame has atoms."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple


class ResidueId(NamedTuple):
    chain: str
    segment: str
    """PDB's segment id, or mmCIF's label_asym_id."""
    number: int
    code: str
    name: str
    hetero: bool = False
    place: int | None = None
    """mmCIF's label_seq_id: its place in the full sequence, from 1."""


Atom = tuple[ResidueId, str, str, str, float, float, float]
"""Its residue, name, alternative location, element and coordinates."""


@dataclass
class Frame:
    """A model, or what stands between two ENDs. Only one is in memory at a time."""

    is_later_model: bool = False
    lines: list[str] = field(default_factory=list)
    atom_lines: list[int] = field(default_factory=list)
    """Which of the lines are atoms."""
    signature: int = 0
    """Equal for two frames that have the same atoms, wherever they lie."""


class StructureFormat(ABC):
    """One pass over a file. `parents` and `full_sequence` are known once it has ended."""

    suffix: str
    ending: tuple[str, ...] = ()
    parents: dict[str, str]
    """The standard residue behind each modified one."""

    @abstractmethod
    def frames(self) -> Iterator[Frame]: ...

    @abstractmethod
    def atoms(self, frame: Frame) -> Iterator[Atom | None]:
        """One for each atom line, and None where a chain is said to end."""

    @abstractmethod
    def full_sequence(self, residue: ResidueId) -> list[str]:
        """The residue names of that residue's chain, unobserved ones too, if the file has them."""

    @abstractmethod
    def painted(self, frame: Frame, values: list[float], opens: int, closes: bool) -> list[str]:
        """The frame's lines with a B-factor for each atom. It may open a model, or close one."""
