"""The judge's cutoff, and what is called at it in held-out families."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.metrics import matthews_corrcoef

from sdcnn.core.chains import joined_labels
from sdcnn.inference.grouping import Positions
from sdcnn.study.shipped.proteome import DECOY
from sdcnn.study.shipped.subjects import PDB, Subjects

FALSE_SITE_RATE = 0.03
"""The cutoff leaves an ATP site in this share of the proteins with neither ATP nor GTP."""
LOOK_ALIKE = "GTP"

JudgedSite = tuple[int, Positions, float]
"""Its subject, its residues, and its probability from a judge that did not see that family."""


@dataclass
class HeldOutCalls:
    subjects: Subjects
    sites: Mapping[str, list[JudgedSite]]
    """By ligand, the sites whose residues reach the threshold."""
    chances: pd.DataFrame
    """By subject and ligand, the probability of the likeliest site, whether it does so or not."""
    stopped: "pd.Series[bool] | None" = None
    """Whether a first pass, which only the first ligand has, stops the subject."""

    @cached_property
    def table(self) -> pd.DataFrame:
        table = self.subjects.table.assign(fold=self.subjects.judge_folds)
        table[LOOK_ALIKE] = table.get(LOOK_ALIKE, 0)
        return table.loc[self.subjects.usable]

    @cached_property
    def _best(self) -> pd.DataFrame:
        """Each subject's likeliest site for each ligand, or -1 if it has none."""
        best = pd.DataFrame(index=self.table.index)
        for ligand, sites in self.sites.items():
            chances = pd.Series([chance for *_, chance in sites], [n for n, *_ in sites], float)
            best[ligand] = chances.groupby(level=0).max()
        return best.fillna(-1)

    @property
    def _first(self) -> str:
        return self.subjects.ligands[0]

    @cached_property
    def annotated(self) -> "pd.Series[bool]":
        return ~self.table["organism"].isin([PDB, DECOY])

    @cached_property
    def _others(self) -> "pd.Series[bool]":
        return self.annotated & (self.table[self._first] == 0) & (self.table[LOOK_ALIKE] != 1)

    def cutoff(self, without_fold: int = -1) -> float:
        rows = self._others & (self.table["fold"] != without_fold)
        chances, weights = self._best[self._first][rows], self.table["weight"][rows]
        level = np.quantile(chances, 1 - FALSE_SITE_RATE, weights=weights, method="inverted_cdf")
        return float(np.nextafter(max(level, 0), 1))

    @cached_property
    def _cutoffs(self) -> "pd.Series[float]":
        """For each subject, one that was chosen without its fold."""
        folds = self.table["fold"]
        return folds.map({fold: self.cutoff(fold) for fold in folds.unique()})

    def has_site(self, ligand: str) -> "pd.Series[bool]":
        passes = self._best[ligand] >= self._cutoffs
        return passes if self.stopped is None or ligand != self._first else passes & ~self.stopped

    def _share(self, ligand: str, rows: "pd.Series[bool]", judged: bool = True) -> float:
        has_site = self.has_site(ligand) if judged else self._best[ligand] >= 0
        return float(np.average(has_site[rows], weights=self.table["weight"][rows]))

    def mcc(self, ligand: str, rows: "pd.Series[bool]", judged: bool = True) -> float:
        chains = {n: self.subjects.train[n] for n in self.table.index[rows]}
        calls: dict[int, NDArray[Any]] = {
            n: np.zeros(len(c.sequence), bool) for n, c in chains.items()
        }
        has_site = self.has_site(ligand)
        for n, site, chance in self.sites[ligand]:
            if n in calls:
                calls[n][site] = not judged or (has_site[n] and chance >= self._cutoffs[n])
        labels = joined_labels(list(chains.values()), ligand)
        return float(matthews_corrcoef(labels, np.concatenate(list(calls.values()))))

    def _groups(self, first_ids: set[str]) -> Iterator[tuple[str, "pd.Series[bool]"]]:
        table, ligand = self.table, self._first
        binds, organisms = table[ligand] == 1, table["organism"]
        for organism in organisms[self.annotated].unique():
            yield f"{ligand} binders of {organism}", binds & (organisms == organism)
        yield f"{ligand} chains of the PDB", table["id"].isin(first_ids) & (organisms == PDB)
        look_alike = (table[LOOK_ALIKE] == 1) & ~binds
        yield f"{LOOK_ALIKE} binders without {ligand}", look_alike & self.annotated
        yield f"{LOOK_ALIKE} chains of the PDB", look_alike & (organisms == PDB)
        yield "all other proteins", self._others
        yield "random sequences with a Walker A motif", organisms == DECOY

    def first_ligand_table(self, first_ids: set[str]) -> pd.DataFrame:
        """`first_ids` are the chains that the first ligand is cross-validated on."""
        records = []
        for name, rows in self._groups(first_ids):
            if not rows.any():
                continue
            record = {"set": name, "proteins": int(rows.sum())} | {
                "given_a_site": self._share(self._first, rows),
                "without_judge": self._share(self._first, rows, judged=False),
            }
            if self.table["id"][rows].isin(first_ids).all():
                mcc = self.mcc(self._first, rows)
                record |= {"mcc": mcc, "mcc_lost": self.mcc(self._first, rows, judged=False) - mcc}
            records.append(record)
        return pd.DataFrame(records)

    def confusion(self) -> pd.DataFrame:
        """For the binders of one ligand alone, or of none, the share given a site for each."""
        table, ligands = self.table, self.subjects.ligands
        count = (table[ligands] == 1).sum(axis=1)
        sources = {"PDB chains": table["organism"] == PDB, "whole proteins": self.annotated}
        binders = {name: (table[name] == 1) & (count == 1) for name in ligands}
        return pd.DataFrame(
            {"set": source, "bind": name, "proteins": int(rows.sum())}
            | {ligand: self._share(ligand, rows) for ligand in ligands}
            for source, of_source in sources.items()
            for name, binds in (binders | {"none": count == 0}).items()
            if (rows := of_source & binds).any()
        )
