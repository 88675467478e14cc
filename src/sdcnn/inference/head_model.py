"""An ensemble of heads on ESM-2, with its templates and protein-level step if it has them."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from sdcnn.core.alignments import Hit, Searcher
from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import Chain
from sdcnn.core.parallel import Mapper
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.encoder import Encoder
from sdcnn.inference.member import ByLigand, Embeddings, Member
from sdcnn.inference.model import Model, Named, Scores, Template
from sdcnn.inference.protein_step import ProteinStep
from sdcnn.inference.templates import transfer


class HeadModel(Model):
    def __init__(self, bundle: Bundle, name: str, library: Sequence[Chain]) -> None:
        """`library` holds the training chains, if the members use them as templates."""
        super().__init__(bundle, name)
        self.specs = [EncoderSpec.parse(name) for name in bundle.manifest["encoders"]]
        outputs = bundle.manifest["outputs"]
        self.members = [Member(arrays, outputs, self.ligand) for arrays in bundle.members]
        step = bundle.manifest.get("protein_step")
        self.protein_step = ProteinStep(**step) if step else None
        self._library = library
        self._labels = [
            {n: library[n].binding(self.ligand) for n in m.templates} for m in self.members
        ]
        # Chains that no member uses are blanked, which keeps the others' numbers.
        used = set().union(*self._labels)
        targets = [chain.sequence if n in used else "" for n, chain in enumerate(library)]
        self._searcher = Searcher(targets) if used else None

    @cached_property
    def encoders(self) -> list[Encoder]:
        return [Encoder(spec) for spec in self.specs]

    def member_probabilities(
        self, number: int, embeddings: Embeddings, hits: Sequence[Hit]
    ) -> ByLigand:
        evidence = (
            transfer(len(embeddings[0]), hits, self._labels[number]) if self._searcher else None
        )
        return self.members[number](embeddings, evidence)

    def probabilities(self, sequence: str, embeddings: Embeddings) -> tuple[ByLigand, list[Hit]]:
        """The members' mean, and the template hits behind it."""
        hits = self._searcher.search(sequence) if self._searcher else []
        # Converted once for all members, unless that would take too much memory.
        features = [e.astype(np.float32) if len(e) < 5000 else e for e in embeddings]
        each = [self.member_probabilities(n, features, hits) for n in range(len(self.members))]
        return {name: np.mean([m[name] for m in each], axis=0) for name in each[0]}, hits

    def probabilities_of_all(
        self, proteins: Iterable[Named], mapper: Mapper
    ) -> Iterator[tuple[ByLigand, list[Hit]]]:
        sequences, *copies = itertools.tee((p.sequence for p in proteins), 1 + len(self.encoders))
        streams = (e.embed_all(copy, mapper) for e, copy in zip(self.encoders, copies, strict=True))
        embedded = zip(sequences, *streams, strict=True)
        return mapper(lambda job: self.probabilities(job[0], job[1:]), embedded)

    def score_all(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
        for probabilities, hits in self.probabilities_of_all(proteins, mapper):
            templates = tuple(
                Template(self._library[hit.target].id, hit.identity, hit.coverage, hit.evalue)
                for hit in sorted(hits, key=lambda hit: hit.evalue)
            )
            step, chance = self.protein_step, self.judge(probabilities)
            may_bind = step is None or chance is None or chance >= step.cutoff
            yield Scores(probabilities[self.ligand], chance, may_bind, templates, probabilities)
