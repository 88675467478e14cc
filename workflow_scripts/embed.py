from pathlib import Path
from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    Path(smk.output[0]).write_text(smk.params.store)
    sequences = [chain.sequence for chain in read_chains(*smk.input.chains)]
    store = EmbeddingStore.from_pointer(smk.output[0])
    added = store.fill(EncoderSpec.parse(smk.wildcards.encoder), sequences, smk.threads)
    print(f"embedded {added} of {len(sequences)} sequences; the others were in the store")
