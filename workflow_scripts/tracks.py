from typing import Any

from sdcnn.bundle import read_arrays
from sdcnn.data.chains import read_chains
from sdcnn.esm.store import EmbeddingStore
from sdcnn.local_structure.builtin import LocalStructure
from sdcnn.local_structure.sources import TrackSources
from sdcnn.local_structure.tracks import write_tracks
from sdcnn.workflow_support.job import job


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
