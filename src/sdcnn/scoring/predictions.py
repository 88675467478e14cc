"""The one format of per-residue predictions: id, position, probability, threshold."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sdcnn.core.chains import Chain, joined_labels, labelled_for
from sdcnn.core.files import StrPath


def prediction_frame(
    chains: Sequence[Chain], probabilities: NDArray[Any], threshold: float | NDArray[Any]
) -> pd.DataFrame:
    lengths = [len(chain.sequence) for chain in chains]
    return pd.DataFrame(
        {
            "id": np.repeat([chain.id for chain in chains], lengths),
            "position": np.concatenate([np.arange(1, length + 1) for length in lengths]),
            "probability": probabilities.astype(np.float64),
            "threshold": threshold,
        }
    )


def with_ligands(frames: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """One frame, which has a `ligand` column only if there are several."""
    if len(frames) == 1:
        return next(iter(frames.values()))
    return pd.concat([frame.assign(ligand=ligand) for ligand, frame in frames.items()])


def of_ligand(predictions: pd.DataFrame, ligand: str) -> pd.DataFrame:
    if "ligand" not in predictions:
        return predictions
    return predictions[predictions["ligand"] == ligand].drop(columns="ligand")


def write_predictions(frame: pd.DataFrame, path: StrPath) -> None:
    gzip: Any = {"method": "gzip", "mtime": 0, "compresslevel": 3}
    frame.to_csv(path, sep="\t", index=False, float_format="%.8g", compression=gzip)


def read_predictions(*paths: StrPath) -> pd.DataFrame:
    frames = (
        pd.read_csv(path, sep="\t", dtype={"id": str, "ligand": str}, na_filter=False)
        for path in paths
    )
    return pd.concat(frames, ignore_index=True)


def with_labels(predictions: pd.DataFrame, chains: Sequence[Chain], ligand: str) -> pd.DataFrame:
    """The predictions for those of `chains` whose labels are known, with a `label` column."""
    known = labelled_for(ligand, chains)
    truth = prediction_frame(known, joined_labels(known, ligand), 0)
    truth["label"] = truth["probability"] > 0
    joined = truth[["id", "position", "label"]].merge(
        of_ligand(predictions, ligand), on=["id", "position"]
    )
    if len(joined) != len(truth):
        raise ValueError(f"{len(joined)} predictions for {len(truth)} residues")
    return joined
