from typing import Any

from sdcnn.core.bundle import write_arrays
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.local_structure.labels import read_label_table
from sdcnn.methods.local_structure.learning import train_local_structure
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    chains, store = (
        read_label_table(smk.input.table),
        EmbeddingStore.from_pointer(smk.input.embeddings),
    )
    write_arrays(train_local_structure(chains, store, smk.params.settings), smk.output[0])
