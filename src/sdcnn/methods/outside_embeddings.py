"""Taking in embeddings that a user computed, from one HDF5 or NPZ file keyed by id."""

import zipfile
import zlib
from collections.abc import Sequence
from typing import Any

import h5py
import numpy as np
from numpy.typing import NDArray

from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.encoders.store import EmbeddingStore


def _features(file: Any, chain: Chain, width: int | None) -> NDArray[np.float16]:
    if chain.id not in file:
        raise ValueError(f"it has no array named {chain.id}; its first is {next(iter(file), None)}")
    array = np.asarray(file[chain.id])
    array = array[0] if array.ndim == 3 and len(array) == 1 else array
    if array.ndim != 2 or array.shape != (len(chain.sequence), width or array.shape[1] or 1):
        raise ValueError(
            f"{chain.id} has the shape {array.shape}, not {len(chain.sequence)} residues by "
            f"{width or 'any number of'} features; leave out any start and end tokens"
        )
    if not (np.abs(array.astype(np.float32)) <= np.finfo(np.float16).max).all():
        raise ValueError(f"{chain.id} has a value that is NaN or past 65,504")
    return array.astype(np.float16)


def import_embeddings(path: StrPath, chains: Sequence[Chain], store: EmbeddingStore) -> None:
    """One chain is in memory at a time."""
    store.folder.mkdir(parents=True, exist_ok=True)
    width = None
    try:
        if not h5py.is_hdf5(path) and not zipfile.is_zipfile(path):
            raise ValueError("it is neither HDF5 nor NPZ")
        with h5py.File(path) if h5py.is_hdf5(path) else np.load(path) as file:
            for chain in chains:
                features = _features(file, chain, width)
                width = features.shape[1]
                np.save(store.file_of(chain.sequence), features)
    except (OSError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(
            f"{path}: {error}. It needs one array of residues by features for each chain, under "
            "the chain's id."
        ) from error
