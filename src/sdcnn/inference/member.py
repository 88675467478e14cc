"""One fold's trained model: its heads, and a logistic layer that calibrates them with templates."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.bundle import Arrays
from sdcnn.inference.head import Head

Embeddings = Sequence[NDArray[Any]]
"""A chain's features, once for each head."""


def sigmoid(x: NDArray[Any]) -> NDArray[Any]:
    # SciPy's takes longer to import than a protein takes to score.
    return np.asarray(np.exp(-np.logaddexp(0, -x)))


def joined_heads(heads: Sequence[Arrays]) -> dict[str, NDArray[Any]]:
    return {f"head{n}.{name}": a for n, head in enumerate(heads) for name, a in head.items()}


def stack_inputs(logits: NDArray[Any], evidence: NDArray[Any] | None) -> NDArray[Any]:
    """The heads' log-odds for the data set's ligand, then the templates' evidence."""
    return logits[:, :1] if evidence is None else np.hstack([logits[:, :1], evidence])


class Heads:
    """A method's own head, and those of its partners, which together count as much."""

    def __init__(self, arrays: Arrays) -> None:
        each = (
            {key.removeprefix(prefix): a for key, a in arrays.items() if key.startswith(prefix)}
            for prefix in (f"head{n}." for n in itertools.count())
        )
        self._heads = [Head(head) for head in itertools.takewhile(bool, each)]

    def __call__(self, embeddings: Embeddings) -> NDArray[np.float32]:
        own, *partners = (head(e) for head, e in zip(self._heads, embeddings, strict=True))
        return np.asarray((own + np.mean(partners, axis=0)) / 2) if partners else own


class Member:
    def __init__(self, arrays: Arrays) -> None:
        self._heads = Heads(arrays)
        self._weights, self._bias = arrays["stack_weights"], arrays["stack_bias"]
        self.templates: list[int] = arrays["templates"].tolist()
        """Its fit chains' numbers among the training chains, if it uses templates."""

    def __call__(self, embeddings: Embeddings, evidence: NDArray[Any] | None) -> NDArray[Any]:
        """Probabilities, (residues, ligands). Only the first ligand's are calibrated."""
        logits = self._heads(embeddings)
        logits[:, 0] = stack_inputs(logits, evidence) @ self._weights + self._bias
        return sigmoid(logits.astype(np.float64))
