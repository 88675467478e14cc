"""One fold's trained model: a head, and a logistic layer that calibrates it and adds templates."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.bundle import Arrays
from sdcnn.heads.network import Head


def sigmoid(x: NDArray[Any]) -> NDArray[Any]:
    # SciPy's takes longer to import than a protein takes to score.
    return np.asarray(np.exp(-np.logaddexp(0, -x)))


def stack_inputs(logits: NDArray[Any], evidence: NDArray[Any] | None) -> NDArray[Any]:
    """The head's log-odds for the data set's ligand, then the templates' evidence."""
    return logits[:, :1] if evidence is None else np.hstack([logits[:, :1], evidence])


class Member:
    def __init__(self, arrays: Arrays) -> None:
        self._head = Head(arrays)
        self._weights, self._bias = arrays["stack_weights"], arrays["stack_bias"]
        self.templates: list[int] = arrays["templates"].tolist()
        """Its fit chains' numbers among the training chains, if it uses templates."""

    def __call__(self, embedding: NDArray[Any], evidence: NDArray[Any] | None) -> NDArray[Any]:
        """Probabilities, (residues, ligands). Only the first ligand's are calibrated."""
        logits = self._head(embedding)
        logits[:, 0] = stack_inputs(logits, evidence) @ self._weights + self._bias
        return sigmoid(logits.astype(np.float64))
