"""Early stopping, for every network in the project."""

import logging
from collections.abc import Callable
from typing import TypeVar

Weights = TypeVar("Weights")

log = logging.getLogger(__name__)


def train_until_stalled(
    epoch: Callable[[], tuple[float, float, Weights]], max_epochs: int, patience: int
) -> Weights:
    """`epoch` gives its loss, validation score and weights. The best-scoring weights are kept."""
    best_score, best_number = -float("inf"), 0
    for number in range(1, max_epochs + 1):
        loss, score, weights = epoch()
        log.info("epoch %d: loss %.4f, validation score %.4f", number, loss, score)
        if number == 1 or score > best_score:
            best_score, best_number, best_weights = score, number, weights
        elif number - best_number >= patience:
            break
    return best_weights
