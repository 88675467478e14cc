"""One fold's trained model: its heads, and a logistic layer that calibrates them with templates."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.bundle import Arrays
from sdcnn.inference.head import Head

Embeddings = Sequence[NDArray[Any]]
"""A chain's features, once for each head."""
ByLigand = dict[str, NDArray[Any]]


def sigmoid(x: NDArray[Any]) -> NDArray[Any]:
    # SciPy's takes longer to import than a protein takes to score.
    return np.asarray(np.exp(-np.logaddexp(0, -x)))


def log_odds(p: NDArray[Any], margin: float = 1e-9) -> NDArray[Any]:
    p = np.clip(p, margin, 1 - margin)
    return np.asarray(np.log(p / (1 - p)))


def joined_heads(heads: Sequence[Arrays]) -> dict[str, NDArray[Any]]:
    """A method's own head comes first, and counts twice as much as each partner's."""
    weights = np.array([2] + [1] * (len(heads) - 1), np.float32)
    named = {f"head{n}.{name}": a for n, head in enumerate(heads) for name, a in head.items()}
    return named | {"head_shares": weights / weights.sum()}


def stack_inputs(logits: NDArray[Any], evidence: NDArray[Any] | None) -> NDArray[Any]:
    """The heads' log-odds for one ligand, then the templates' evidence."""
    return logits[:, None] if evidence is None else np.column_stack([logits, evidence])


class Heads:
    def __init__(self, arrays: Arrays, outputs: Sequence[str]) -> None:
        self._outputs, self._shares = outputs, arrays["head_shares"]
        self._heads = [
            Head({key.removeprefix(f"head{n}."): a for key, a in arrays.items()})
            for n in range(len(self._shares))
        ]

    def __call__(self, embeddings: Embeddings) -> ByLigand:
        parts = zip(self._shares, self._heads, embeddings, strict=True)
        logits = np.sum([share * head(features) for share, head, features in parts], axis=0)
        return dict(zip(self._outputs, logits.T, strict=True))


class Member:
    def __init__(self, arrays: Arrays, outputs: Sequence[str]) -> None:
        """The first output is the ligand that has templates, and the other ligands follow it."""
        self._heads = Heads(arrays, outputs)
        self._weights, self._bias = arrays["stack_weights"], arrays["stack_bias"]
        self._other_layers = arrays["other_layers"]
        self.templates: list[int] = arrays["templates"].tolist()
        """Its fit chains' numbers among the training chains, if it uses templates."""

    def __call__(self, embeddings: Embeddings, evidence: NDArray[Any] | None) -> ByLigand:
        return self.calibrated(self._heads(embeddings), evidence)

    def calibrated(self, logits: ByLigand, evidence: NDArray[Any] | None) -> ByLigand:
        """Probabilities. Those of outputs that only help training are left uncalibrated."""
        first, *others = logits
        layered = {first: stack_inputs(logits[first], evidence) @ self._weights + self._bias}
        for name, (weight, bias) in zip(others, self._other_layers, strict=False):
            layered[name] = weight * logits[name] + bias
        return {name: sigmoid(v.astype(np.float64)) for name, v in (logits | layered).items()}
