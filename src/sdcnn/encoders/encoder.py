"""Per-residue ESM-2 features for a chain of any length."""

import itertools
from collections.abc import Iterable, Iterator, Mapping

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from sdcnn.core.parallel import Mapper
from sdcnn.encoders.cache import cached_graph
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.tokens import tokenise, windows

Embedding = NDArray[np.float16]
Features = dict[EncoderSpec, Embedding]


class Encoder:
    """Embeds one window a call, on one thread, so a chain's features depend on it alone.

    Threads share one copy of the weights and take a window each, which scales better than
    splitting a matrix product.
    """

    def __init__(self, spec: EncoderSpec) -> None:
        self.spec = spec
        # For Windows' own tracing, and for a program that loaded ONNX Runtime before sdcnn.
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Patterns are planned for each input length, and would pile up over a proteome.
        options.enable_mem_pattern = False
        # Buffers are freed early and given back, or each encoder would keep its own peak.
        options.enable_mem_reuse = False
        self._shrinking = onnxruntime.RunOptions()
        self._shrinking.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self._session = onnxruntime.InferenceSession(
            cached_graph(spec), options, providers=["CPUExecutionProvider"]
        )

    def __reduce__(self) -> tuple[type["Encoder"], tuple[EncoderSpec]]:
        return Encoder, (self.spec,)

    def _run(self, piece: tuple[int, str, slice]) -> tuple[int, Embedding]:
        number, residues, kept = piece
        if not residues:
            return number, np.empty((0, self.spec.width), np.float16)
        [features] = self._session.run(None, {"tokens": tokenise(residues)[None]}, self._shrinking)
        return number, features[0, 1:-1][kept]

    def embed_all(self, sequences: Iterable[str], mapper: Mapper = map) -> Iterator[Embedding]:
        """Lazily, one (length, width) array for each upper-case sequence, in order."""
        pieces = (
            (number, sequence[window], kept)
            for number, sequence in enumerate(sequences)
            for window, kept in windows(len(sequence))
        )
        for _, parts in itertools.groupby(mapper(self._run, pieces), key=lambda part: part[0]):
            yield np.concatenate([features for _, features in parts])


def embed_with(
    encoders: Mapping[EncoderSpec, Encoder], sequences: Iterable[str], mapper: Mapper
) -> Iterator[tuple[str, Features]]:
    """Lazily, each sequence with its features from each encoder."""
    own, *copies = itertools.tee(sequences, 1 + len(encoders))
    streams = [e.embed_all(c, mapper) for e, c in zip(encoders.values(), copies, strict=True)]
    for sequence, *embeddings in zip(own, *streams, strict=True):
        yield sequence, dict(zip(encoders, embeddings, strict=True))
