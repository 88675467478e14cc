from typing import Any

from sdcnn.bundle import write_arrays
from sdcnn.esm.store import EmbeddingStore
from sdcnn.local_structure.labels import read_label_table
from sdcnn.local_structure.training import train_local_structure
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    chains, store = (
        read_label_table(smk.input.table),
        EmbeddingStore.from_pointer(smk.input.embeddings),
    )
    write_arrays(train_local_structure(chains, store, smk.params.settings), smk.output[0])
