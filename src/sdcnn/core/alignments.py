"""Pairwise alignments by phmmer, for families, nearest chains and templates."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyhmmer import easel, plan7

from sdcnn.core.files import StrPath
from sdcnn.core.parallel import Mapper

SEARCH_SPACE = 1000
"""E-values assume this many targets, so that a hit does not depend on the other targets."""
MAX_EVALUE = 10.0
SIGNIFICANT_EVALUE = 1e-3
MIN_COVERAGE = 0.5
MAX_QUERY_LENGTH = 5000
"""Longer queries are searched in pieces: alignment memory grows with both lengths."""

_ALPHABET = easel.Alphabet.amino()


@dataclass(frozen=True)
class Hit:
    target: int
    bits: float
    evalue: float
    identity: float
    """Of the aligned pairs."""
    coverage: float
    """Aligned pairs over the shorter chain's length."""
    pairs: NDArray[np.int32]
    """Shape (2, n): positions from 0 in the query, and in the target."""

    def is_relative(self, min_identity: float) -> bool:
        return (
            self.identity >= min_identity
            and self.coverage >= MIN_COVERAGE
            and self.evalue <= SIGNIFICANT_EVALUE
        )


def _digital(sequence: str, name: str) -> easel.DigitalSequence:
    return easel.TextSequence(name=name, sequence=sequence).digitize(_ALPHABET)


def _letters(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(text.encode(), np.uint8)


def _aligned_pairs(hit: plan7.Hit) -> NDArray[np.int32]:
    """The pairs of the best domain, then of other domains on parts of the query still free."""
    kept: list[NDArray[np.int32]] = []
    for domain in sorted(hit.domains, key=lambda domain: -domain.score):
        alignment = domain.alignment
        in_query = _letters(alignment.hmm_sequence) != ord(".")
        in_target = _letters(alignment.target_sequence) != ord("-")
        starts = np.array([[alignment.hmm_from], [alignment.target_from]])
        pairs = (starts - 2 + np.cumsum([in_query, in_target], axis=1))[:, in_query & in_target]
        if kept and domain.i_evalue > MAX_EVALUE:
            break
        for earlier in kept:
            pairs = pairs[:, ~np.isin(pairs[0], earlier[0])]
        kept.append(pairs.astype(np.int32))
    return np.concatenate(kept, axis=1)


class Searcher:
    """Searches queries against a fixed list of targets. Threads may share one."""

    def __init__(self, targets: Sequence[str]) -> None:
        self._targets = targets
        self._block: Any = easel.DigitalSequenceBlock(
            _ALPHABET, (_digital(sequence, str(n)) for n, sequence in enumerate(targets))
        )

    def __reduce__(self) -> tuple[type["Searcher"], tuple[Sequence[str]]]:
        return Searcher, (self._targets,)

    def search(self, query: str) -> list[Hit]:
        step = math.ceil(len(query) / math.ceil(len(query) / MAX_QUERY_LENGTH))
        return [
            hit
            for start in range(0, len(query), step)
            for hit in self._search_piece(query[start : start + step], start)
        ]

    def _search_piece(self, piece: str, offset: int) -> Iterator[Hit]:
        pipeline = plan7.Pipeline(_ALPHABET, Z=SEARCH_SPACE, E=MAX_EVALUE, F2=0.01, F3=0.001)
        for hit in pipeline.search_seq(_digital(piece, "query"), self._block).reported:
            number = int(hit.name)
            target, pairs = self._targets[number], _aligned_pairs(hit)
            identity = np.mean(_letters(piece)[pairs[0]] == _letters(target)[pairs[1]])
            coverage = len(np.unique(pairs[1])) / min(len(piece), len(target))
            pairs[0] += offset
            yield Hit(number, hit.score, hit.evalue, float(identity), coverage, pairs)


def search_all(
    queries: Iterable[str], targets: Sequence[str], mapper: Mapper = map
) -> list[list[Hit]]:
    return list(mapper(Searcher(targets).search, queries))


def write_hits(hits: Sequence[Sequence[Hit]], path: StrPath) -> None:
    flat = [hit for found in hits for hit in found]
    rows = [(h.target, h.bits, h.evalue, h.identity, h.coverage, h.pairs.shape[1]) for h in flat]
    np.savez_compressed(
        path,
        counts=[len(found) for found in hits],
        rows=np.reshape(rows, (-1, 6)),
        pairs=np.concatenate([np.empty((2, 0), np.int32), *(hit.pairs for hit in flat)], axis=1),
    )


def read_hits(path: StrPath) -> list[list[Hit]]:
    """For each query in turn, its hits."""
    with np.load(path) as stored:
        counts, rows, pairs = stored["counts"], stored["rows"], stored["pairs"]
    pieces = np.split(pairs, np.cumsum(rows[:, 5]).astype(int), axis=1)
    flat = (
        Hit(int(target), bits, evalue, identity, coverage, piece)
        for (target, bits, evalue, identity, coverage, _), piece in zip(
            rows.tolist(), pieces, strict=False
        )
    )
    return [[next(flat) for _ in range(count)] for count in counts]
