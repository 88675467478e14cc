"""An ensemble of heads on ESM-2, with its templates and judge of sites if it has them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from sdcnn.core.alignments import Hit, Searcher
from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import Chain
from sdcnn.core.parallel import Mapper
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.encoder import Encoder, Features, embed_with
from sdcnn.inference.member import ByLigand, Embeddings, Member, log_odds, sigmoid
from sdcnn.inference.model import Model, Named, Scores, Template
from sdcnn.inference.protein_step import ProteinStep
from sdcnn.inference.site_judge import JUDGE_WEIGHTS, SiteJudge
from sdcnn.inference.templates import transfer

Calibration = Mapping[str, Sequence[float]]
"""By ligand, the slope and shift in log-odds that correct the members' mean."""


def recalibrated(mean: ByLigand, calibration: Calibration) -> ByLigand:
    return mean | {
        ligand: sigmoid(slope * log_odds(mean[ligand]) + shift)
        for ligand, (slope, shift) in calibration.items()
    }


def as_float32(embeddings: Embeddings) -> Embeddings:
    """Converted once for all members, unless that would take too much memory."""
    return [e.astype(np.float32) if len(e) < 5000 else e for e in embeddings]


class HeadModel(Model):
    def __init__(self, bundle: Bundle, name: str, library: Sequence[Chain]) -> None:
        """`library` holds the training chains, if the members use them as templates."""
        super().__init__(bundle, name)
        self.specs = [EncoderSpec.parse(name) for name in bundle.manifest["encoders"]]
        self.members = [Member(arrays, bundle.manifest["outputs"]) for arrays in bundle.members]
        self._calibration: Calibration = bundle.manifest.get("calibration", {})
        self._judge: SiteJudge | ProteinStep | None = None
        if "cutoff" in bundle.manifest:
            settings = self.thresholds, self.site_sizes, bundle.manifest["cutoff"]
            self._judge = SiteJudge(bundle.members[0][JUDGE_WEIGHTS], *settings)
        elif step := bundle.manifest.get("protein_step"):
            self._judge = ProteinStep(**step)
        self.cutoff = self._judge.cutoff if self._judge else None
        self._library = library
        self._labels = [
            {n: library[n].binding(self.ligands[0]) for n in m.templates} for m in self.members
        ]
        # Chains that no member uses are blanked, which keeps the others' numbers.
        used = set().union(*self._labels)
        targets = [chain.sequence if n in used else "" for n, chain in enumerate(library)]
        self._searcher = Searcher(targets) if used else None

    @cached_property
    def encoders(self) -> dict[EncoderSpec, Encoder]:
        return {spec: Encoder(spec) for spec in dict.fromkeys(self.specs)}

    def mean_of(
        self, members: Iterable[int], embeddings: Embeddings, hits: Sequence[Hit]
    ) -> ByLigand:
        """Every output's probabilities, averaged over those members."""
        length = len(embeddings[0])
        each = [
            self.members[n](
                embeddings, transfer(length, hits, self._labels[n]) if self._searcher else None
            )
            for n in members
        ]
        return {name: np.mean([m[name] for m in each], axis=0) for name in each[0]}

    def score(self, sequence: str, embeddings: Embeddings) -> Scores:
        hits = self._searcher.search(sequence) if self._searcher else []
        features = as_float32(embeddings)
        mean = self.mean_of(range(len(self.members)), features, hits)
        probabilities = recalibrated(mean, self._calibration)
        sites = self._judge(probabilities, features) if self._judge else {}
        return Scores(
            {ligand: probabilities[ligand] for ligand in self.ligands},
            sites,
            {ligand: float(chances.max()) for ligand, chances in sites.items()},
            tuple(
                Template(self._library[hit.target].id, hit.identity, hit.coverage, hit.evalue)
                for hit in sorted(hits, key=lambda hit: hit.evalue)
            ),
        )

    def score_from(self, sequence: str, features: Features) -> Scores:
        return self.score(sequence, [features[spec] for spec in self.specs])

    def score_all(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
        embedded = embed_with(self.encoders, (p.sequence for p in proteins), mapper)
        return mapper(lambda job: self.score_from(*job), embedded)
