"""Predict which residues of a protein bind ATP, from its sequence. See docs/predict.md."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sdcnn.core.errors import InputError

if TYPE_CHECKING:
    from sdcnn.inference.loading import load_model
    from sdcnn.predictor.api import predict

__version__ = "0.2.0"
__all__ = ["InputError", "load_model", "predict"]

# Each is read when its library loads, and child processes inherit it.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

_HOMES = {"load_model": "sdcnn.inference.loading", "predict": "sdcnn.predictor.api"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `sdcnn --help` and workflow jobs start quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'sdcnn' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
