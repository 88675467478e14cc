"""Embeddings on disk, one fp16 file for each distinct sequence, shared by all data sets."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from sdcnn.core.chains import digest
from sdcnn.core.files import StrPath, atomic_path
from sdcnn.core.parallel import thread_mapper
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.encoder import Encoder


class EmbeddingStore:
    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder)

    @classmethod
    def from_pointer(cls, pointer: StrPath) -> "EmbeddingStore":
        """Open the store that a file beside it names."""
        return cls(Path(pointer).with_name(Path(pointer).read_text()))

    def _file(self, sequence: str) -> Path:
        return self.folder / f"{digest(sequence)}.npy"

    def __getitem__(self, sequence: str) -> NDArray[np.float16]:
        """Mapped from disk, so a slice reads only its own rows."""
        return np.asarray(np.load(self._file(sequence), mmap_mode="r"))

    def fill(self, spec: EncoderSpec, sequences: Iterable[str], threads: int) -> int:
        """Embed the sequences that are missing, and count them. Jobs may do so side by side."""
        missing = [s for s in dict.fromkeys(sequences) if not self._file(s).exists()]
        if not missing:
            return 0
        (self.folder / "locks").mkdir(parents=True, exist_ok=True)
        encoder = Encoder(spec)

        def add(sequence: str) -> bool:
            file = self._file(sequence)
            with FileLock(self.folder / "locks" / file.name[:2]):
                if file.exists():
                    return False
                with atomic_path(file) as partial:
                    np.save(partial, next(encoder.embed_all([sequence])))
                return True

        with thread_mapper(threads) as mapper:
            return sum(mapper(add, missing))
