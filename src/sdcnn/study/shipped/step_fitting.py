"""Fitting the protein-level step, and measuring what it gains and costs."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import matthews_corrcoef, roc_auc_score

from sdcnn.core.chains import Chain, joined_labels
from sdcnn.inference.member import ByLigand
from sdcnn.inference.protein_step import ProteinStep, site_evidence

FALSE_SITE_RATE = 0.08
"""The cutoff lets this share of the fitted non-binders keep a site."""

Scored = tuple[Chain, ByLigand, ProteinStep]
"""A held-out chain, its probabilities, and a step that was fitted on none of its relatives."""


class LabelledProteins:
    def __init__(
        self, table: pd.DataFrame, evidence: NDArray[Any], has_site: NDArray[np.bool_]
    ) -> None:
        self.table, self.evidence, self.has_site = table, evidence, has_site
        self.binds = table["binds_atp"].to_numpy(bool)

    def fit(self, used: NDArray[np.bool_]) -> ProteinStep:
        layer = LogisticRegression(max_iter=1000).fit(self.evidence[used], self.binds[used])
        others = used & ~self.binds
        chances = layer.predict_proba(self.evidence[others])[:, 1] * self.has_site[others]
        cutoff = float(np.quantile(chances, 1 - FALSE_SITE_RATE))
        return ProteinStep(layer.coef_[0].tolist(), float(layer.intercept_[0]), cutoff)

    def fit_without_relatives(self, chains: Sequence[Chain]) -> ProteinStep:
        ids = {chain.id for chain in chains}
        return self.fit(np.array([ids.isdisjoint(r.split()) for r in self.table["relatives"]]))

    def cross_validate(self) -> list[dict[str, Any]]:
        """By family, with the cutoff chosen inside each training part."""
        chance, passed = np.zeros(len(self.binds)), np.zeros_like(self.binds)
        folds = self.table["fold"].to_numpy()
        for fold in np.unique(folds):
            step, held_out = self.fit(folds != fold), folds == fold
            chance[held_out] = step.probability(self.evidence[held_out])
            passed[held_out] = chance[held_out] >= step.cutoff
        subsets = {
            "E. coli, held-out families": np.ones_like(self.binds),
            "the same, with no relative in the binding data": (
                self.table["relatives"] == ""
            ).to_numpy(),
        }
        called = passed & self.has_site
        return [
            {
                "set": name,
                "proteins": int(rows.sum()),
                "binders": int((rows & self.binds).sum()),
                "auc": roc_auc_score(self.binds[rows], chance[rows]),
                "binders_called": called[rows & self.binds].mean(),
                "others_called": called[rows & ~self.binds].mean(),
                "others_called_without_step": self.has_site[rows & ~self.binds].mean(),
            }
            for name, rows in subsets.items()
        ]


def effect_on_chains(
    name: str, scored: Iterable[Scored], ligand: str, threshold: float
) -> dict[str, Any]:
    """How often a site is called, and for `ligand`'s chains the MCC with and without the step."""
    chains, raw, kept = [], [], []
    for chain, probabilities, step in scored:
        chains.append(chain)
        raw.append(probabilities[ligand] >= threshold)
        chance = step.probability(site_evidence(probabilities, ligand))
        kept.append(raw[-1] & (chance >= step.cutoff))
    record = {"set": name, "proteins": len(chains)}
    called, called_raw = (np.mean([calls.any() for calls in each]) for each in (kept, raw))
    if ligand not in chains[0].labels:
        return record | {
            "binders": 0,
            "others_called": called,
            "others_called_without_step": called_raw,
        }
    with_step, without = (
        matthews_corrcoef(joined_labels(chains, ligand), np.concatenate(calls))
        for calls in (kept, raw)
    )
    costs = {"mcc": with_step, "mcc_lost": without - with_step}
    return record | {"binders": len(chains), "binders_called": called, **costs}
