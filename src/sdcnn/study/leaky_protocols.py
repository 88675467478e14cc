"""Protocols that LEAK on purpose, to measure what each leak adds to S-DCNN's score.

Nothing here makes a bundle, and nothing outside the audit may import it.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedKFold

from sdcnn.core.chains import Chain, joined_labels
from sdcnn.inference.paper_features import FeatureTables, chain_windows
from sdcnn.inference.paper_network import PaperNetwork
from sdcnn.inference.tracks.form import Tracks
from sdcnn.methods.folds import Fold
from sdcnn.methods.paper.resampling import resample
from sdcnn.methods.paper.training import train_network
from sdcnn.scoring.threshold import best_threshold

FIT, VALIDATION, HELD_OUT = range(3)

Mask = NDArray[np.bool_]


class LeakyProtocols:
    """Each protocol returns labelled predictions, with a `variant` column that names it."""

    def __init__(
        self,
        chains: Sequence[Chain],
        tracks: Mapping[str, Tracks],
        fold: Fold,
        number: int,
        settings: Mapping[str, Any],
    ) -> None:
        self.windows, self.labels = (
            chain_windows(chains, tracks),
            joined_labels(chains, fold.ligand),
        )
        self.ids = np.repeat([c.id for c in chains], [len(c.sequence) for c in chains])
        self.roles = np.full(len(self.ids), FIT)
        for role, members in ((VALIDATION, fold.validation), (HELD_OUT, fold.held_out)):
            self.roles[np.isin(self.ids, [chain.id for chain in members])] = role
        self.number, self.settings, self.seed = number, settings, settings["seed"]

    def _rows(self, seen: Mask) -> NDArray[np.float32]:
        """Every residue's features, from tables fitted on the `seen` ones."""
        windows = {track: values[seen] for track, values in self.windows.items()}
        return FeatureTables.fit(windows, self.labels[seen]).rows(self.windows)

    def _random_roles(self, count: int) -> NDArray[np.int64]:
        rng = np.random.default_rng(self.seed)
        held_out = rng.integers(self.settings["count"], size=count) == self.number
        validation = rng.random(count) < self.settings["validation_fraction"]
        return np.select([held_out, validation], [HELD_OUT, VALIDATION], FIT)

    def _ids_with_synthetic(self, total: int, chains: NDArray[Any]) -> NDArray[Any]:
        """A synthetic row belongs to no chain, so for the bootstrap it joins one at random."""
        drawn = np.random.default_rng(self.seed).choice(chains, total - len(self.ids))
        return np.concatenate([self.ids, drawn])

    @staticmethod
    def _frame(variant: str, ids: Any, labels: Mask, scores: Any, threshold: float) -> pd.DataFrame:
        columns = {"id": ids, "label": labels, "probability": scores, "threshold": threshold}
        return pd.DataFrame({**columns, "variant": variant})

    def _smote_after_split(self, variant: str, roles: NDArray[Any], seen: Mask) -> pd.DataFrame:
        rows, labels = self._rows(seen), self.labels
        fit, validation, held_out = (roles == role for role in (FIT, VALIDATION, HELD_OUT))
        resampled = resample(rows[fit], labels[fit], "smote", self.seed)
        scorer = train_network(resampled, (rows[validation], labels[validation]), self.settings)
        threshold = best_threshold(labels[validation], scorer(rows[validation]))
        scores = scorer(rows[held_out])
        return self._frame(variant, self.ids[held_out], labels[held_out], scores, threshold)

    def residue_folds(self) -> pd.DataFrame:
        roles = self._random_roles(len(self.labels))
        return self._smote_after_split("residue_folds", roles, roles == FIT)

    def pwms_on_all(self) -> pd.DataFrame:
        return self._smote_after_split("pwms_on_all", self.roles, np.ones_like(self.labels))

    def smote_first(self) -> pd.DataFrame:
        """Real rows keep their chains' folds, and synthetic rows are dealt at random."""
        rows, labels = resample(self._rows(self.roles == FIT), self.labels, "smote", self.seed)
        real = np.arange(len(labels)) < len(self.labels)
        roles = np.concatenate([self.roles, self._random_roles(int(np.sum(~real)))])
        ids = self._ids_with_synthetic(len(labels), self.ids[self.roles == HELD_OUT])
        fit, stopping = roles == FIT, real & (roles == VALIDATION)
        scorer = train_network(
            (rows[fit], labels[fit]), (rows[stopping], labels[stopping]), self.settings
        )
        frames = []
        for variant, scored in (("smote_first_real", real), ("smote_first_balanced", real | ~real)):
            validation, held_out = scored & (roles == VALIDATION), scored & (roles == HELD_OUT)
            threshold = best_threshold(labels[validation], scorer(rows[validation]))
            scores = scorer(rows[held_out])
            frames.append(self._frame(variant, ids[held_out], labels[held_out], scores, threshold))
        return pd.concat(frames)

    def authors_script(self) -> pd.DataFrame:
        """One of the script's five passes, which all take the same first fold."""
        rows, labels = resample(self._rows(np.ones_like(self.labels)), self.labels, "smote", 0)
        fit, held_out = next(StratifiedKFold(self.settings["count"]).split(rows, labels))
        scorer = train_network((rows[fit], labels[fit]), None, self.settings, outputs=2)
        ids = self._ids_with_synthetic(len(labels), self.ids)[held_out]
        return self._frame("authors_script", ids, labels[held_out], scorer(rows[held_out]), 0.5)

    def in_between(self, member: Mapping[str, NDArray[Any]], threshold: float) -> pd.DataFrame:
        """Does our own model take SMOTE's blends of held-out NON-binding rows for binding ones?

        As many non-binding rows as there are binding ones are blended, so that the blends are
        as far apart as those that the model was trained on.
        """
        held_out = self.roles == HELD_OUT
        non_binding = held_out & ~self.labels
        rows = FeatureTables(member).rows(self.windows)[non_binding]
        rng = np.random.default_rng(self.seed)
        parents = rng.permutation(len(rows)) < np.sum(held_out & self.labels)
        blends = resample(rows, parents, "smote", self.seed)[0][len(rows) :]
        labels = np.arange(len(rows) + len(blends)) >= len(rows)
        ids = self.ids[non_binding]
        ids = np.concatenate([ids, rng.choice(ids[parents], len(blends))])
        scores = PaperNetwork(member)(np.concatenate([rows, blends]))
        return self._frame("in_between", ids, labels, scores, threshold)
