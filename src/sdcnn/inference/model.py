"""What every loaded model offers."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, Self

from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import digest
from sdcnn.core.errors import InputError
from sdcnn.core.parallel import Mapper
from sdcnn.inference.member import ByLigand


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
    """Each mapping is by ligand. A model that judges no sites leaves the last two empty."""

    residues: ByLigand
    """Each residue's chance of binding, if the protein binds at all."""
    sites: ByLigand = field(default_factory=dict)
    """For each residue, the chance that the site that it is in is real."""
    protein: Mapping[str, float] = field(default_factory=dict)
    """That of the protein's likeliest site."""
    templates: tuple[Template, ...] = ()
    first_pass_only: bool = False
    """Whether these are a smaller model's scores, by which the protein clearly does not bind."""

    def at(self, places: Sequence[int]) -> "Scores":
        residues, sites = (
            {ligand: values[list(places)] for ligand, values in each.items()}
            for each in (self.residues, self.sites)
        )
        return replace(self, residues=residues, sites=sites)


class Model(ABC):
    imports_tracks = False
    cutoff: float | None = None
    """If the model judges sites, one with a lower probability is not called."""

    def __init__(self, bundle: Bundle, name: str) -> None:
        self.name = name
        self.ligands: list[str] = bundle.manifest["ligands"]
        self.ligand = self.ligands[0]
        """The one whose residues are reported."""
        self.thresholds: Mapping[str, float] = bundle.manifest["thresholds"]
        self.site_sizes: Mapping[str, float] = bundle.manifest.get("site_sizes", {})
        self._trained_on = frozenset(bundle.manifest["trained_on"])

    @property
    def threshold(self) -> float:
        return float(self.thresholds[self.ligand])

    def reporting(self, ligand: str | None) -> Self:
        """This model, set to report `ligand`, in any letter case."""
        if ligand is None:
            return self
        known = {name.upper(): name for name in self.ligands}
        if ligand.strip().upper() not in known:
            raise InputError(
                f"{self.name} has no ligand {ligand}. Its ligands: {', '.join(self.ligands)}."
            )
        chosen = copy.copy(self)
        chosen.ligand = known[ligand.strip().upper()]
        return chosen

    def without_first_pass(self) -> "Model":
        return self

    def was_trained_on(self, sequence: str) -> bool:
        # A data set with `read_u_as: M` stores its chains with M where its file has U.
        return any(digest(sequence.replace("U", letter)) in self._trained_on for letter in "UM")

    @abstractmethod
    def score_all(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
        """Lazily, in order. A protein's scores do not depend on the others."""
