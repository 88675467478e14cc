"""The published ESM-2 checkpoints (Lin et al. 2023), pinned by revision."""

from dataclasses import dataclass

ATTENTION_HEADS = 20
MAX_RESIDUES = 1022
"""The longest crop that ESM-2 was trained on, less its two end tokens."""

START_TOKEN, END_TOKEN = 0, 2
FIRST_RESIDUE_TOKEN = 4
RESIDUE_TOKENS = "LAGVSERTIDPKQNFYMHWCXBUZO"


@dataclass(frozen=True)
class Checkpoint:
    repository: str
    revision: str
    width: int
    depth: int


CHECKPOINTS = {
    "35M": Checkpoint(
        "facebook/esm2_t12_35M_UR50D", "6fbf070e65b0b7291e7bbcd451118c216cff79d8", 480, 12
    ),
    "150M": Checkpoint(
        "facebook/esm2_t30_150M_UR50D", "a695f6045e2e32885fa60af20c13cb35398ce30c", 640, 30
    ),
    "650M": Checkpoint(
        "facebook/esm2_t33_650M_UR50D", "08e4846e537177426273712802403f7ba8261b6c", 1280, 33
    ),
}


@dataclass(frozen=True)
class EncoderSpec:
    """A checkpoint, and the layers (from 1) whose normalised outputs are joined as features."""

    size: str
    layers: tuple[int, ...]
    int8: bool = True

    @property
    def checkpoint(self) -> Checkpoint:
        return CHECKPOINTS[self.size]

    @property
    def width(self) -> int:
        return self.checkpoint.width * len(self.layers)

    @property
    def name(self) -> str:
        return "-".join([self.size, *map(str, self.layers), "int8" if self.int8 else "fp32"])

    @classmethod
    def parse(cls, name: str) -> "EncoderSpec":
        """The inverse of `name`.

        >>> EncoderSpec.parse("35M-8-12-int8")
        EncoderSpec(size='35M', layers=(8, 12), int8=True)
        """
        size, *layers, precision = name.split("-")
        return cls(size, tuple(map(int, layers)), precision == "int8")
