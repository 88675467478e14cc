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

    def gate(self, ligand: str, without_fold: int = -1) -> float:
        """Never above the cutoff, so that a protein that stops has no site."""
        table = self.calls.table.assign(chance=self.first_chances[ligand])
        with_site = table[self.calls.has_site(ligand) & (table["fold"] != without_fold)]
        levels = [
            np.quantile(group["chance"], LOST_SHARE, weights=group["weight"], method="inverted_cdf")
            for _, group in with_site.groupby(self.calls.annotated)
        ]
        return float(min([self.calls.cutoff(without_fold), *levels]))

    def by_ligand(self) -> dict[str, float]:
        """Only the first has sites in enough whole proteins to bound what a gate loses."""
        return {ligand: self.gate(ligand) for ligand in self.calls.subjects.ligands[:1]}

    @cached_property
    def _stopped(self) -> pd.DataFrame:
        """Each subject meets gates that were chosen without its fold."""
        folds = self.calls.table["fold"]
        gates = {
            ligand: folds.map({fold: self.gate(ligand, fold) for fold in folds.unique()})
            for ligand in self.by_ligand()
        }
        return self.first_chances < pd.DataFrame(gates).reindex_like(self.first_chances)

    @cached_property
    def screened_calls(self) -> HeldOutCalls:
        return replace(self.calls, stopped=self._stopped)

    def _residue_mcc(self, ligand: str, scores: Mapping[int, ByLigand]) -> float:
        subjects = self.calls.subjects
        labels = joined_labels([subjects.train[n] for n in scores], ligand)
        joined = np.concatenate([each[ligand] for each in scores.values()])
        return float(matthews_corrcoef(labels, joined >= subjects.threshold(ligand)))

    def _costs(
        self, ligand: str, own: Mapping[int, ByLigand], first: Mapping[int, ByLigand]
    ) -> dict[str, Any]:
        calls, table, stopped = self.calls, self.calls.table, self._stopped[ligand]
        chains, has_site = (table["organism"] == PDB) & (table[ligand] == 1), calls.has_site(ligand)

        def share_stopped(weights: "pd.Series[float]") -> float:
            return float((weights * stopped).sum() / max(weights.sum(), 1))

        proteins = table["weight"] * calls.annotated
        full = {n: own[n] for n in table.index[chains]}
        mixed = {n: first[n] if stopped[n] else own[n] for n in full}
        return {
            "residues_stopped": share_stopped(proteins * table["sequence"].str.len()),
            "proteins_losing_a_site": share_stopped(proteins * has_site),
            "chains_losing_a_site": share_stopped(table["weight"] * chains * has_site),
            "mcc_lost": self._residue_mcc(ligand, full) - self._residue_mcc(ligand, mixed),
            "default_mcc_lost": calls.mcc(ligand, chains) - self.screened_calls.mcc(ligand, chains),
        }

    def costs(self, own: Mapping[int, ByLigand], first: Mapping[int, ByLigand]) -> pd.DataFrame:
        """From the two models' held-out scores."""
        return pd.DataFrame(
            {"ligand": ligand, "gate": gate} | self._costs(ligand, own, first)
            for ligand, gate in self.by_ligand().items()
        )


def screened_predictions(own: pd.DataFrame, first: pd.DataFrame, gate: float) -> pd.DataFrame:
    """Both are `final_predictions` for the same chains."""
    stopped = first["protein_probability"].to_numpy() < gate
    return own.assign(
        probability=np.where(stopped, first["probability"], own["probability"]),
        called=own["called"] & ~stopped,
    )
