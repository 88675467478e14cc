"""The published ESM-2 checkpoints (Lin et al. 2023), pinned by revision."""

import re
from dataclasses import dataclass
from pathlib import Path

from sdcnn.core.code_digest import code_digest

ATTENTION_HEADS = 20
MAX_RESIDUES = 1022
"""The longest crop that ESM-2 was trained on, less its two end tokens."""


@dataclass(frozen=True)
class Checkpoint:
    repository: str
    revision: str
    sha256: str
    """Of model.safetensors."""
    width: int
    depth: int


CHECKPOINTS = {
    "35M": Checkpoint(
        "facebook/esm2_t12_35M_UR50D",
        "6fbf070e65b0b7291e7bbcd451118c216cff79d8",
        "e35647818e0e064351d4531ed480d225a002567b4b2b93ad3a9246d753150fc0",
        480,
        12,
    ),
    "150M": Checkpoint(
        "facebook/esm2_t30_150M_UR50D",
        "a695f6045e2e32885fa60af20c13cb35398ce30c",
        "c3f1da8aea53bddd32c246c86168c23b9fd72341fb9db9a94436f855f5053566",
        640,
        30,
    ),
    "650M": Checkpoint(
        "facebook/esm2_t33_650M_UR50D",
        "08e4846e537177426273712802403f7ba8261b6c",
        "a08adabb949fa67ad3c14b509d04fd60368b35007b0095e3358f81200c4f4db0",
        1280,
        33,
    ),
}
ENCODER_NAME = re.compile(rf"({'|'.join(CHECKPOINTS)})(-\d+)+-(int8|fp32)")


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

    @property
    def graph_id(self) -> str:
        """Names all that defines the converted graph: the weights, the layers and the code."""
        defining = self.checkpoint.sha256, ATTENTION_HEADS, MAX_RESIDUES
        return f"{self.name}-{code_digest([Path(__file__).with_name('graph.py')], defining)}"

    @property
    def features_id(self) -> str:
        """Likewise for a chain's features, which also depend on how it is cut into tokens."""
        return f"{self.name}-{code_digest([Path(__file__).with_name('tokens.py')], self.graph_id)}"

    @classmethod
    def parse(cls, name: str) -> "EncoderSpec":
        """The inverse of `name`.

        >>> EncoderSpec.parse("35M-8-12-int8")
        EncoderSpec(size='35M', layers=(8, 12), int8=True)
        """
        size, *layers, precision = name.split("-")
        return cls(size, tuple(map(int, layers)), precision == "int8")
