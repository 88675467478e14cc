"""An ensemble of the paper's networks, with the tables and tracks that its features need."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from sdcnn.core.bundle import Bundle
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.parallel import Mapper
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.encoder import Encoder
from sdcnn.inference.model import Model, Named, Scores
from sdcnn.inference.paper_features import FeatureTables, make_windows
from sdcnn.inference.paper_network import PaperNetwork
from sdcnn.inference.tracks.builtin import LocalStructure
from sdcnn.inference.tracks.form import Tracks, describe_sources
from sdcnn.inference.tracks.gathering import TrackSources

LOCAL_STRUCTURE_PREFIX = "local_structure."


class PaperModel(Model):
    def __init__(
        self, bundle: Bundle, name: str, anglor: StrPath | None, netsurfp3: Sequence[StrPath]
    ) -> None:
        super().__init__(bundle, name)
        sources = bundle.manifest["tracks"]
        for source, given in (("anglor", anglor), ("netsurfp3", netsurfp3)):
            if source in sources.values() and not given:
                raise InputError(
                    f"{name} was trained on imported tracks ({describe_sources(sources)}), and "
                    f"needs them for your proteins too. Give them with --{source}."
                )
        self.imports_tracks = set(sources.values()) != {"builtin"}
        self._sources = TrackSources(sources, anglor or "", netsurfp3)
        self._builtin = None
        if "builtin" in sources.values():
            carried = {
                key.removeprefix(LOCAL_STRUCTURE_PREFIX): array
                for key, array in bundle.members[0].items()
            }
            encoder = Encoder(EncoderSpec.parse(bundle.manifest["encoders"][0]))
            self._builtin = encoder, LocalStructure(carried)
        self._members = [(FeatureTables(m), PaperNetwork(m)) for m in bundle.members]

    def _builtin_tracks(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Tracks | None]:
        if self._builtin is None:
            return (None for _ in proteins)
        encoder, predictor = self._builtin
        return mapper(predictor, encoder.embed_all((p.sequence for p in proteins), mapper))

    def _score(self, job: tuple[Named, Tracks | None]) -> Scores:
        protein, builtin = job
        tracks = self._sources.tracks(protein.id, protein.sequence, builtin)
        windows = make_windows([protein.sequence], [tracks])
        each = [network(tables.rows(windows)) for tables, network in self._members]
        return Scores({self.ligand: np.asarray(np.mean(each, axis=0, dtype=np.float64))})

    def score_all(self, proteins: Iterable[Named], mapper: Mapper) -> Iterator[Scores]:
        proteins, again = itertools.tee(proteins)
        return mapper(self._score, zip(proteins, self._builtin_tracks(again, mapper), strict=True))
