"""A model behind a smaller one, which settles the proteins that clearly do not bind."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from sdcnn.core.bundle import Bundle
from sdcnn.core.parallel import Mapper
from sdcnn.encoders.encoder import Encoder, Features, embed_with
from sdcnn.inference.head_model import HeadModel
from sdcnn.inference.model import Model, Named, Scores

FIRST_PASS_MODEL = "fast"
GATES = "first_pass_gates"
"""In a manifest, by ligand: the least probability that goes on. Others have no first pass."""

Screening = tuple[str, Features, Scores]
"""The sequence if it goes on, or else an empty one; and what the first pass made of it."""


class ScreenedModel(Model):
    def __init__(self, bundle: Bundle, full: HeadModel, first: HeadModel) -> None:
        super().__init__(bundle, full.name)
        self.cutoff = full.cutoff
        self._gates: Mapping[str, float] = bundle.manifest[GATES]
        self._full, self._first = full, first
        full.encoders = {spec: first.encoders.get(spec) or Encoder(spec) for spec in full.specs}

    def without_first_pass(self) -> Model:
        return self._full.reporting(self.ligand)

    def _screen(self, job: tuple[str, Features]) -> Screening:
        sequence, features = job
        scores = self._first.score_from(sequence, features)
        if scores.protein[self.ligand] < self._gates[self.ligand]:
            return "", {}, replace(scores, first_pass_only=True)
        return sequence, {k: v for k, v in features.items() if k in self._full.specs}, scores

    def _finish(self, job: tuple[Screening, tuple[str, Features]]) -> Scores:
        (sequence, known, scores), (_, added) = job
        return self._full.score_from(sequence, known | added) if sequence else scores

    def score_all(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
        """Settled proteins keep their place in each stream, so no stream reads far ahead."""
        if self.ligand not in self._gates:
            return self._full.score_all(proteins, mapper)
        first = self._first.encoders
        embedded = embed_with(first, (p.sequence for p in proteins), mapper)
        screenings, again = itertools.tee(mapper(self._screen, embedded))
        larger = {spec: e for spec, e in self._full.encoders.items() if spec not in first}
        added = embed_with(larger, (sequence for sequence, _, _ in again), mapper)
        return mapper(self._finish, zip(screenings, added, strict=True))
