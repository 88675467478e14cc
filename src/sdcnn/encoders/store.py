"""Embeddings on disk, one fp16 file for each distinct sequence, shared by all data sets."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.chains import digest
from sdcnn.core.files import StrPath


class EmbeddingStore:
    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder)

    @classmethod
    def from_pointer(cls, pointer: StrPath) -> "EmbeddingStore":
        """Open the store that a file beside it names on its first line.

        That file's text changes whenever the features do, so that Snakemake notices.
        """
        return cls(Path(pointer).with_name(Path(pointer).read_text().splitlines()[0]))

    def file_of(self, sequence: str) -> Path:
        return self.folder / f"{digest(sequence)}.npy"

    def __getitem__(self, sequence: str) -> NDArray[np.float16]:
        """Mapped from disk, so a slice reads only its own rows."""
        return np.asarray(np.load(self.file_of(sequence), mmap_mode="r"))
