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
ByLigand = dict[str, NDArray[Any]]


def sigmoid(x: NDArray[Any]) -> NDArray[Any]:
    # SciPy's takes longer to import than a protein takes to score.
    return np.asarray(np.exp(-np.logaddexp(0, -x)))


def joined_heads(heads: Sequence[Arrays]) -> dict[str, NDArray[Any]]:
    return {f"head{n}.{name}": a for n, head in enumerate(heads) for name, a in head.items()}


def stack_inputs(logits: NDArray[Any], evidence: NDArray[Any] | None) -> NDArray[Any]:
    """The heads' log-odds for one ligand, then the templates' evidence."""
    return logits[:, None] if evidence is None else np.column_stack([logits, evidence])


class Heads:
    """A method's own head, and those of its partners, which together count as much."""

    def __init__(self, arrays: Arrays, outputs: Sequence[str]) -> None:
        self._outputs = outputs
        each = (
            {key.removeprefix(prefix): a for key, a in arrays.items() if key.startswith(prefix)}
            for prefix in (f"head{n}." for n in itertools.count())
        )
        self._heads = [Head(head) for head in itertools.takewhile(bool, each)]

    def __call__(self, embeddings: Embeddings) -> ByLigand:
        own, *partners = (head(e) for head, e in zip(self._heads, embeddings, strict=True))
        logits = (own + np.mean(partners, axis=0)) / 2 if partners else own
        return dict(zip(self._outputs, logits.T, strict=True))


class Member:
    def __init__(self, arrays: Arrays, outputs: Sequence[str], ligand: str) -> None:
        self._heads, self._ligand = Heads(arrays, outputs), ligand
        self._weights, self._bias = arrays["stack_weights"], arrays["stack_bias"]
        self.templates: list[int] = arrays["templates"].tolist()
        """Its fit chains' numbers among the training chains, if it uses templates."""

    def __call__(self, embeddings: Embeddings, evidence: NDArray[Any] | None) -> ByLigand:
        """Probabilities. Only those of the data set's ligand are calibrated."""
        logits = self._heads(embeddings)
        own = logits[self._ligand]
        own[:] = stack_inputs(own, evidence) @ self._weights + self._bias
        return {ligand: sigmoid(values.astype(np.float64)) for ligand, values in logits.items()}
