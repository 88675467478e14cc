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
from sdcnn.inference.tracks.form import Tracks
from sdcnn.methods.calibration import fit_line, on_line, steady_threshold
from sdcnn.methods.folds import Fold
from sdcnn.methods.paper.network import Scorer
from sdcnn.methods.paper.resampling import resample
from sdcnn.methods.paper.training import train_network
from sdcnn.study.audit.authors_network import authors_logits

FIT, VALIDATION, HELD_OUT = range(3)

Mask = NDArray[np.bool_]


def _calibrated(
    scorer: Scorer, rows: NDArray[Any], labels: Mask, validation: Mask, held_out: Mask
) -> tuple[NDArray[Any], float]:
    """The held-out rows' probabilities, and their threshold."""
    known = scorer(rows[validation])
    line = fit_line(known, labels[validation])
    threshold = steady_threshold(labels[validation], on_line(known, line))
    return on_line(scorer(rows[held_out]), line), threshold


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
        scores = _calibrated(scorer, rows, labels, validation, held_out)
        return self._frame(variant, self.ids[held_out], labels[held_out], *scores)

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
            scores = _calibrated(scorer, rows, labels, validation, held_out)
            frames.append(self._frame(variant, ids[held_out], labels[held_out], *scores))
        return pd.concat(frames)

    def authors_script(self) -> pd.DataFrame:
        """One of the script's five passes, which all take the same first fold."""
        rows, labels = resample(self._rows(np.ones_like(self.labels)), self.labels, "smote", 0)
        fit, held_out = next(StratifiedKFold(self.settings["count"]).split(rows, labels))
        ids = self._ids_with_synthetic(len(labels), self.ids)[held_out]
        logits = authors_logits((rows[fit], labels[fit]), rows[held_out], self.settings)
        # Unlike a sigmoid, which ties them at 1, this keeps the order of large logits.
        scores = {name: 0.5 + np.arctan(z, dtype=np.float64) / np.pi for name, z in logits.items()}
        return pd.concat(
            self._frame(f"authors_script_{name}", ids, labels[held_out], values, 0.5)
            for name, values in scores.items()
        )
