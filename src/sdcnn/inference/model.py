"""What every loaded model offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import digest
from sdcnn.core.parallel import Mapper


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


class Model(ABC):
    imports_tracks = False

    def __init__(self, bundle: Bundle, name: str) -> None:
        self.name = name
        self.ligand: str = bundle.manifest["ligand"]
        self.threshold = float(bundle.manifest["threshold"])
        self._trained_on = frozenset(bundle.manifest["trained_on"])

    def was_trained_on(self, sequence: str) -> bool:
        # A data set with `read_u_as: M` stores its chains with M where its file has U.
        return any(digest(sequence.replace("U", letter)) in self._trained_on for letter in "UM")

    @abstractmethod
    def score_all(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
        """Lazily, in order. A protein's scores do not depend on the others."""
