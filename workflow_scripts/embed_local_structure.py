from pathlib import Path
from typing import Any

from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.tracks.builtin import ENCODER
from sdcnn.methods.local_structure.labels import read_label_table
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    Path(smk.output[0]).write_text(smk.params.store)
    sequences = [sequence for sequence, _ in read_label_table(smk.input.table)]
    EmbeddingStore.from_pointer(smk.output[0]).fill(ENCODER, sequences, smk.threads)
