"""Scores of labelled predictions, and their bootstrap over chains."""

import zlib
from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

REPLICATES_AT_ONCE = 50
CALIBRATION_FLOOR = 0.1

Counts = NDArray[np.float64]


def mcc(tp: Counts, fp: Counts, positives: Counts, negatives: Counts) -> Counts:
    """Equation 11 for many confusion matrices at once; 0 where a margin is empty."""
    spread = positives * negatives * (tp + fp) * (positives + negatives - tp - fp)
    return np.asarray((tp * negatives - fp * positives) / np.sqrt(np.maximum(spread, 1)))


def _ratio(numerator: Counts, denominator: Counts) -> Counts:
    empty = np.full(np.broadcast(numerator, denominator).shape, np.nan)
    return np.asarray(np.divide(numerator, denominator, out=empty, where=denominator > 0))


def calls(frame: pd.DataFrame) -> NDArray[np.bool_]:
    """A frame's own `called` column, or else what reaches its threshold."""
    called = frame["called"] if "called" in frame else frame["probability"] >= frame["threshold"]
    return called.to_numpy(bool)


class _StepCounts:
    """How many residues each chain has at each step of a curve: a sparse matrix.

    SciPy has one, but would be a quarter of the plain install.
    """

    def __init__(self, step: NDArray[np.int64], chain: NDArray[np.int64], steps: int) -> None:
        cells, self._counts = np.unique(chain * steps + step, return_counts=True)
        (self._chain, self._step), self._steps = np.divmod(cells, steps), steps

    def __matmul__(self, weights: Counts) -> Counts:
        totals = [
            np.bincount(self._step, column[self._chain] * self._counts, self._steps)
            for column in np.ascontiguousarray(weights.T)
        ]
        return np.stack(totals, axis=1, dtype=np.float64)


class _Tallies:
    """Counts by chain, from which any weighting of the chains gives every metric exactly.

    scikit-learn would sort all residues again for each replicate. Tests hold the two equal.
    """

    def __init__(self, frame: pd.DataFrame) -> None:
        chain, ids = pd.factorize(frame["id"], sort=True)
        self.chains = len(ids)
        label, score = frame["label"].to_numpy(bool), frame["probability"].to_numpy()
        called, half = calls(frame), score >= 0.5
        kinds = (label, ~label, label & called, ~label & called, label & half, ~label & half)
        self._counts = np.stack([np.bincount(chain, kind) for kind in kinds])
        # Only the scores of positives are steps of the curves. From the highest down:
        steps = np.unique(-score[label])

        def tally(rows: NDArray[np.bool_], step: NDArray[np.int64]) -> _StepCounts:
            return _StepCounts(step[rows], chain[rows], len(steps) + 1)

        reached, passed = np.searchsorted(steps, -score), np.searchsorted(steps, -score, "right")
        self._new_hits = tally(label, reached)
        self._new_false = tally(~label, reached)
        self._new_strictly_above = tally(~label, passed)

    def metrics(self, weights: Counts) -> pd.DataFrame:
        """One row for each column of `weights`."""
        positives, negatives, tp, fp, tp_half, fp_half = self._counts @ weights
        new_hits = self._new_hits @ weights
        false = np.cumsum(self._new_false @ weights, axis=0)
        outranking = (false + np.cumsum(self._new_strictly_above @ weights, axis=0)) / 2
        hits = np.cumsum(new_hits, axis=0)
        precision = hits / np.maximum(hits + false, 1)
        return pd.DataFrame(
            {
                "sn": 100 * _ratio(tp, positives),
                "sp": 100 * _ratio(negatives - fp, negatives),
                "acc": 100 * _ratio(tp + negatives - fp, positives + negatives),
                "mcc": mcc(tp, fp, positives, negatives),
                "auc": 1 - _ratio((new_hits * outranking).sum(axis=0), positives * negatives),
                "auprc": _ratio((new_hits * precision).sum(axis=0), positives),
                "mcc_at_half": mcc(tp_half, fp_half, positives, negatives),
            }
        )


def score(frame: pd.DataFrame, replicates: int = 0, seed: int = 0) -> pd.DataFrame:
    """Row 0 holds the scores, and the others bootstrap replicates.

    The resamples depend only on the seed and the chains' ids, so two methods' rows are paired.
    """
    tallies = _Tallies(frame)
    count = tallies.chains
    drawn = np.random.default_rng(seed).multinomial(count, np.full(count, 1 / count), replicates)
    weights = np.vstack([np.ones(count), drawn]).T
    batches = np.array_split(weights, 1 + replicates // REPLICATES_AT_ONCE, axis=1)
    scores = pd.concat(map(tallies.metrics, batches), ignore_index=True)
    return scores.assign(threshold=frame["threshold"].mean())


def over_seeds(runs: Sequence[pd.DataFrame], name: str) -> pd.DataFrame:
    """The mean of several seeds' `score`, whose replicates resample the seeds as well.

    Drawing one fewer than there are gives the mean's unbiased variance. The draws follow `name`,
    since one model's seeds are not paired with another's.
    """
    count, rng = len(runs), np.random.default_rng(zlib.crc32(name.encode()))
    even, draws = np.full(count, 1 / count), max(count - 1, 1)
    shares = np.vstack([even, rng.multinomial(draws, even, len(runs[0]) - 1) / draws])
    return pd.DataFrame(np.einsum("rs,srm->rm", shares, np.stack(runs)), columns=runs[0].columns)


def interval(values: "pd.Series[float]") -> tuple[float, float, float]:
    """The estimate and its 95% percentile interval, from one column of `score`."""
    low, high = values.iloc[1:].quantile([0.025, 0.975])
    return float(values.iloc[0]), float(low), float(high)


def summarise(scores: pd.DataFrame) -> dict[str, float]:
    summary = {name: float(value) for name, value in scores.iloc[0].items()}
    for metric in scores.columns.drop("threshold", errors="ignore"):
        _, summary[f"{metric}_low"], summary[f"{metric}_high"] = interval(scores[metric])
    return {str(name): value for name, value in summary.items()}


def paired_gain(scores: pd.DataFrame, baseline: pd.DataFrame, metric: str) -> dict[str, float]:
    """The difference in a metric, with an interval from resamples that both share."""
    names = (f"{metric}_gain{end}" for end in ("", "_low", "_high"))
    return dict(zip(names, interval(scores[metric] - baseline[metric]), strict=True))


def reliability(frame: pd.DataFrame) -> pd.DataFrame:
    """Mean probability, share of binding residues and count, in each tenth above 0.1."""
    likely = frame[frame["probability"] > CALIBRATION_FLOOR]
    tenths = likely.groupby(np.ceil(likely["probability"] * 10))
    return tenths.agg(
        predicted=("probability", "mean"), observed=("label", "mean"), residues=("label", "size")
    )


def calibration_error(frame: pd.DataFrame) -> float:
    bins = reliability(frame)
    return float(np.average(abs(bins["predicted"] - bins["observed"]), weights=bins["residues"]))
