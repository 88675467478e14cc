"""Where a protein's residues lie in a structure file."""

from dataclasses import dataclass

from sdcnn.inputs.input_file import InputFile
from sdcnn.inputs.structures.residues import FirstModel, Residue


@dataclass(frozen=True)
class ObservedChain:
    source: InputFile
    model: FirstModel
    residues: list[Residue]
    breaks: list[bool]
    """For each two neighbours, whether the backbone is broken between them."""

    @property
    def chain(self) -> str:
        return self.residues[0].id.chain

    @property
    def numbers(self) -> list[tuple[int, str]]:
        """The author's residue number and insertion code, for each position."""
        return [(residue.id.number, residue.id.code) for residue in self.residues]

    @property
    def centres(self) -> list[list[float]]:
        """The coordinates of each alpha carbon."""
        return [self.model.place(residue).tolist() for residue in self.residues]
