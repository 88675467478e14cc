from pathlib import Path
from typing import Any

from sdcnn.esm.store import EmbeddingStore
from sdcnn.local_structure.builtin import ENCODER
from sdcnn.local_structure.labels import read_label_table
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    Path(smk.output[0]).write_text(smk.params.store)
    sequences = [sequence for sequence, _ in read_label_table(smk.input.table)]
    EmbeddingStore.from_pointer(smk.output[0]).fill(ENCODER, sequences, smk.threads)
