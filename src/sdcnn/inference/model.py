"""What every loaded model offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import digest
from sdcnn.core.parallel import Mapper
from sdcnn.inference.protein_step import ProteinStep, site_evidence


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def sequence(self) -> str: ...


@dataclass(frozen=True)
class Template:
    id: str
    identity: float
    coverage: float
    evalue: float


@dataclass(frozen=True)
class Scores:
    probability: NDArray[np.float64]
    """Each residue's chance of binding, if the protein binds at all."""
    atp_probability: float | None = None
    may_bind: bool = True
    templates: tuple[Template, ...] = ()
    by_ligand: Mapping[str, NDArray[np.float64]] = field(default_factory=dict)
    """Every output, for `Model.judge`."""


class Model(ABC):
    imports_tracks = False
    protein_step: ProteinStep | None = None

    def __init__(self, bundle: Bundle, name: str) -> None:
        self.name = name
        self.ligand: str = bundle.manifest["ligand"]
        self.threshold = float(bundle.manifest["threshold"])
        self._trained_on = frozenset(bundle.manifest["trained_on"])

    def was_trained_on(self, sequence: str) -> bool:
        # A data set with `read_u_as: M` stores its chains with M where its file has U.
        return any(digest(sequence.replace("U", letter)) in self._trained_on for letter in "UM")

    def judge(self, by_ligand: Mapping[str, NDArray[np.float64]]) -> float | None:
        """The chance that residues with these scores hold a site, if the model can tell."""
        step = self.protein_step
        return float(step.probability(site_evidence(by_ligand, self.ligand))) if step else None

    @abstractmethod
    def score_all(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
        """Lazily, in order. A protein's scores do not depend on the others."""
