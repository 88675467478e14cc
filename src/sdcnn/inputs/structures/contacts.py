"""Which residues touch a ligand, by the rule in BioLiP's cif2pdb."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sdcnn.inputs.structures.residues import FirstModel, Residue

MARGIN, CLASH = 0.5, 1.0
"""Two atoms touch within their radii and this margin, unless they clash. In ångströms."""
MIN_CONTACTS, MIN_SITE = 2, 2
"""A residue needs this many touching pairs, and a chain this many residues, with one ligand."""
OTHER_RADIUS = 2.0
RADII = {
    **{"C": 1.70, "N": 1.55, "O": 1.52, "P": 1.80, "S": 1.80, "SE": 1.90, "SI": 2.10, "AS": 1.85},
    **{"F": 1.47, "CL": 1.75, "BR": 1.85, "I": 1.98, "LI": 1.82, "NA": 2.27, "K": 2.75, "MG": 1.73},
    **{"NI": 1.63, "CU": 1.40, "ZN": 1.39, "GA": 1.87, "PD": 1.63, "AG": 1.72, "CD": 1.58},
    **{"IN": 1.93, "SN": 2.17, "TE": 2.06, "PT": 1.72, "AU": 1.66, "HG": 1.55, "TL": 1.96},
    **{"PB": 2.02, "U": 1.86, "HE": 1.40, "NE": 1.54, "AR": 1.88, "KR": 2.02, "XE": 2.16},
    **dict.fromkeys("HD", np.nan),  # Hydrogens touch nothing.
}
"""Van der Waals radii. gemmi's differ from BioLiP's for metals such as iron and calcium."""
REACH = 2 * 2.75 + MARGIN


class Atoms:
    """Those of some residues' first conformers."""

    def __init__(self, model: FirstModel, residues: Sequence[Residue]) -> None:
        self._elements = model.elements
        self._numbers = np.array([n for residue in residues for n in residue.atoms.values()])
        self.places = np.frombuffer(model.coordinates).reshape(-1, 3)[self._numbers]
        self.owners = np.repeat(range(len(residues)), [len(r.atoms) for r in residues])

    @cached_property
    def box(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        return self.places.min(axis=0), self.places.max(axis=0)

    def near(self, other: "Atoms") -> NDArray[np.intp]:
        low, high = other.box[0] - REACH, other.box[1] + REACH
        return np.flatnonzero(((low <= self.places) & (self.places <= high)).all(axis=1))

    def radii(self, which: NDArray[np.intp]) -> NDArray[np.float64]:
        return np.array([RADII.get(self._elements[n], OTHER_RADIUS) for n in self._numbers[which]])


def sites(chain: Atoms, ligands: Sequence[Atoms]) -> Iterator[tuple[int, NDArray[np.intp]]]:
    """For each ligand that the chain binds, its number, and the residues' places from 0."""
    for number, ligand in enumerate(ligands):
        if len(theirs := ligand.near(chain)) and len(ours := chain.near(ligand)):
            distances = np.linalg.norm(chain.places[ours, None] - ligand.places[theirs], axis=2)
            reach = chain.radii(ours)[:, None] + ligand.radii(theirs) + MARGIN
            touching = ((distances > CLASH) & (distances <= reach)).sum(axis=1)
            bound = np.flatnonzero(np.bincount(chain.owners[ours], touching) >= MIN_CONTACTS)
            if len(bound) >= MIN_SITE:
                yield number, bound
