"""Where the first pass stops a protein, and what that costs in held-out families."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import matthews_corrcoef

from sdcnn.core.chains import joined_labels
from sdcnn.inference.member import ByLigand
from sdcnn.study.shipped.calls import HeldOutCalls
from sdcnn.study.shipped.subjects import PDB

LOST_SHARE = 0.005
"""Of the whole proteins with a site, and of the PDB's chains with one, that a gate may stop."""


@dataclass
class Gates:
    calls: HeldOutCalls
    """The full model's."""
    first_chances: pd.DataFrame
    """The first pass's `HeldOutCalls.chances`."""

    @property
    def ligand(self) -> str:
        """Only the first has sites in enough whole proteins to bound what a gate loses."""
        return self.calls.subjects.ligands[0]

    def gate(self, without_fold: int = -1) -> float:
        """Never above the cutoff, so that a protein that stops has no site."""
        table = self.calls.table.assign(chance=self.first_chances[self.ligand])
        with_site = table[self.calls.has_site(self.ligand) & (table["fold"] != without_fold)]
        levels = [
            np.quantile(group["chance"], LOST_SHARE, weights=group["weight"], method="inverted_cdf")
            for _, group in with_site.groupby(self.calls.annotated)
        ]
        return float(min([self.calls.cutoff(without_fold), *levels]))

    @cached_property
    def _stopped(self) -> "pd.Series[bool]":
        """Each subject meets a gate that was chosen without its fold."""
        folds, chances = self.calls.table["fold"], self.first_chances[self.ligand]
        gates = folds.map({fold: self.gate(fold) for fold in folds.unique()})
        return chances < gates.reindex_like(chances)

    @cached_property
    def screened_calls(self) -> HeldOutCalls:
        return replace(self.calls, stopped=self._stopped)

    def _residue_mcc(self, scores: Mapping[int, ByLigand]) -> float:
        subjects, ligand = self.calls.subjects, self.ligand
        labels = joined_labels([subjects.train[n] for n in scores], ligand)
        joined = np.concatenate([each[ligand] for each in scores.values()])
        return float(matthews_corrcoef(labels, joined >= subjects.threshold(ligand)))

    def costs(self, own: Mapping[int, ByLigand], first: Mapping[int, ByLigand]) -> dict[str, Any]:
        """From the two models' held-out scores."""
        calls, table, ligand, stopped = self.calls, self.calls.table, self.ligand, self._stopped
        chains, has_site = (table["organism"] == PDB) & (table[ligand] == 1), calls.has_site(ligand)

        def share_stopped(weights: "pd.Series[float]") -> float:
            return float((weights * stopped).sum() / max(weights.sum(), 1))

        proteins = table["weight"] * calls.annotated
        full = {n: own[n] for n in table.index[chains]}
        mixed = {n: first[n] if stopped[n] else own[n] for n in full}
        return {
            "ligand": ligand,
            "gate": self.gate(),
            "residues_stopped": share_stopped(proteins * table["sequence"].str.len()),
            "proteins_losing_a_site": share_stopped(proteins * has_site),
            "chains_losing_a_site": share_stopped(table["weight"] * chains * has_site),
            "mcc_lost": self._residue_mcc(full) - self._residue_mcc(mixed),
            "default_mcc_lost": calls.mcc(ligand, chains) - self.screened_calls.mcc(ligand, chains),
        }


def screened_predictions(own: pd.DataFrame, first: pd.DataFrame, gate: float) -> pd.DataFrame:
    """Both are `final_predictions` for the same chains."""
    stopped = first["protein_probability"].to_numpy() < gate
    return own.assign(
        probability=np.where(stopped, first["probability"], own["probability"]),
        called=own["called"] & ~stopped,
    )
