"""The pool's chains and the annotated proteins as one table, with who may score each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sdcnn.core.alignments import Hit
from sdcnn.core.bundle import Arrays, Bundle
from sdcnn.core.chains import Chain
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head_model import HeadModel, as_float32
from sdcnn.inference.member import ByLigand, Embeddings
from sdcnn.methods.families import families
from sdcnn.methods.folds import Fold, spread

PDB = "PDB"


@dataclass
class Subjects:
    """Chains come first. `hits` has a list for each subject, whose targets are subjects too."""

    bundle: Bundle
    train: Sequence[Chain]
    proteins: pd.DataFrame
    folds: Sequence[Fold]
    hits: Sequence[Sequence[Hit]]
    stores: Sequence[EmbeddingStore]

    @property
    def ligands(self) -> list[str]:
        return list(self.bundle.manifest["ligands"])

    def threshold(self, ligand: str) -> float:
        return float(self.bundle.manifest["thresholds"][ligand])

    @property
    def _identity(self) -> float:
        return float(self.bundle.manifest["folds"]["family_identity"])

    @cached_property
    def table(self) -> pd.DataFrame:
        """A chain is taken not to bind the other ligands, unless it has only a helper's labels."""
        chains = pd.DataFrame(
            {"id": chain.id, "organism": PDB, "sequence": chain.sequence, "weight": 1.0}
            | {name: float(name in chain.labels) if known else np.nan for name in self.ligands}
            for chain in self.train
            for known in [chain.labels.keys() & self.ligands]
        )
        return pd.concat([chains, self.proteins], ignore_index=True)

    @cached_property
    def scorers(self) -> NDArray[np.bool_]:
        """(subjects, members): whether that member was fitted on none of the subject's family."""
        fits = [{chain.id for chain in fold.fit} for fold in self.folds]
        of_chain = np.array([[chain.id not in fit for fit in fits] for chain in self.train])
        count = len(self.train)
        of_protein = [
            of_chain[[h.target for h in f if h.target < count and h.is_relative(self._identity)]]
            for f in self.hits[count:]
        ]
        return np.vstack([of_chain, *(rows.all(axis=0) for rows in of_protein)])

    @cached_property
    def families(self) -> NDArray[np.int32]:
        return families(list(self.table["sequence"]), self.hits, self._identity)

    @cached_property
    def judge_folds(self) -> NDArray[np.int64]:
        """Folds for the judge, which keep families whole across chains and proteins."""
        rng = np.random.default_rng(self.bundle.manifest["seed"])
        sizes = np.bincount(self.families).astype(np.float64)
        return spread(sizes, [1.0] * len(self.folds), rng)[self.families]

    @cached_property
    def usable(self) -> list[int]:
        """A protein with relatives in two folds has no member that could score it fairly."""
        labelled = self.table[self.ligands].notna().any(axis=1).to_numpy()
        return list(np.flatnonzero(labelled & self.scorers.any(axis=1)).tolist())

    def embeddings(self, sequence: str) -> Embeddings:
        return [store[sequence] for store in self.stores]

    def held_out_scores(self) -> Arrays:
        """By subject's number, (outputs, residues): the mean of the members that may score it."""
        model, scores = HeadModel(self.bundle, "", self.train), {}
        for n in self.usable:
            features = as_float32(self.embeddings(self.table["sequence"][n]))
            mean = model.mean_of(np.flatnonzero(self.scorers[n]).tolist(), features, self.hits[n])
            scores[str(n)] = np.array(list(mean.values()), np.float32)
        return scores

    def by_output(self, held_out: Arrays) -> dict[int, ByLigand]:
        outputs = self.bundle.manifest["outputs"]
        return {
            int(n): dict(zip(outputs, scores.astype(np.float64), strict=True))
            for n, scores in held_out.items()
        }
