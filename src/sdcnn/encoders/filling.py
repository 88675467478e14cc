"""Embedding the sequences that a store lacks."""

from collections.abc import Iterable

import numpy as np
from filelock import FileLock

from sdcnn.core.files import atomic_path
from sdcnn.core.parallel import thread_mapper
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.encoder import Encoder
from sdcnn.encoders.store import EmbeddingStore


def fill(store: EmbeddingStore, spec: EncoderSpec, sequences: Iterable[str], threads: int) -> int:
    """Count the sequences that were added. Jobs may fill one store side by side."""
    missing = [s for s in dict.fromkeys(sequences) if not store.file_of(s).exists()]
    if not missing:
        return 0
    (store.folder / "locks").mkdir(parents=True, exist_ok=True)
    encoder = Encoder(spec)

    def add(sequence: str) -> bool:
        file = store.file_of(sequence)
        with FileLock(store.folder / "locks" / file.name[:2]):
            if file.exists():
                return False
            with atomic_path(file) as partial:
                np.save(partial, next(encoder.embed_all([sequence])))
            return True

    with thread_mapper(threads) as mapper:
        return sum(mapper(add, missing))
