"""Per-residue ESM-2 features for a chain of any length."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from sdcnn.core.parallel import Mapper
from sdcnn.encoders.cache import PROBE, cached_graph
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.tokens import tokenise, windows

Embedding = NDArray[np.float16]


def _open_session(graph_file: Path, unsigned: bool) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Patterns are planned for each input length, and would pile up over a proteome.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    return onnxruntime.InferenceSession(graph_file, options, providers=["CPUExecutionProvider"])


def _products_saturate(probe_file: Path) -> bool:
    """Whether signed 8-bit products overflow here, as on x86 without VNNI.

    Unsigned weights avoid that at half the speed, and ONNX Runtime's switch for them does not
    look for VNNI.
    """
    total = _open_session(probe_file, False).run(None, {"x": np.ones((8, 64), np.float32)})[0]
    return not np.allclose(total, 64 * 127, rtol=0.01)


class Encoder:
    """Embeds one window a call, on one thread, so a chain's features depend on it alone.

    Threads share one copy of the weights and take a window each, which scales better than
    splitting a matrix product.
    """

    def __init__(self, spec: EncoderSpec) -> None:
        self.spec = spec
        graph_file = cached_graph(spec)
        # For Windows' own tracing, and for a program that loaded ONNX Runtime before sdcnn.
        onnxruntime.disable_telemetry_events()
        self._session = _open_session(graph_file, _products_saturate(graph_file.with_name(PROBE)))

    def __reduce__(self) -> tuple[type["Encoder"], tuple[EncoderSpec]]:
        return Encoder, (self.spec,)

    def _run(self, piece: tuple[int, str, slice]) -> tuple[int, Embedding]:
        number, residues, kept = piece
        tokens = tokenise(residues)
        return number, self._session.run(None, {"tokens": tokens[None]})[0][0, 1:-1][kept]

    def embed_all(self, sequences: Iterable[str], mapper: Mapper = map) -> Iterator[Embedding]:
        """Lazily, one (length, width) array for each upper-case sequence, in order."""
        pieces = (
            (number, sequence[window], kept)
            for number, sequence in enumerate(sequences)
            for window, kept in windows(len(sequence))
        )
        for _, parts in itertools.groupby(mapper(self._run, pieces), key=lambda part: part[0]):
            yield np.concatenate([features for _, features in parts])
