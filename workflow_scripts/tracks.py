from typing import Any

from sdcnn.core.bundle import read_arrays
from sdcnn.core.chains import read_chains
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.tracks.builtin import LocalStructure
from sdcnn.inference.tracks.form import write_tracks
from sdcnn.inference.tracks.gathering import TrackSources
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    chains, builtin = read_chains(*smk.input.chains), {}
    if smk.input.get("weights"):
        predictor = LocalStructure(read_arrays(smk.input.weights))
        store = EmbeddingStore.from_pointer(smk.input.embeddings)
        builtin = {chain.id: predictor(store[chain.sequence]) for chain in chains}
    sources = TrackSources(smk.params.sources, smk.params.anglor, smk.input.get("netsurfp3", []))
    tracks = {c.id: sources.tracks(c.id, c.sequence, builtin.get(c.id)) for c in chains}
    write_tracks(tracks, smk.output[0])
