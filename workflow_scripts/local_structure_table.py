from pathlib import Path
from typing import Any

import pandas as pd

from sdcnn.core.bundle import read_arrays
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.tracks.builtin import LocalStructure
from sdcnn.methods.local_structure.labels import accuracy, read_label_table
from sdcnn.study.job import job
from sdcnn.study.tables.printing import write_table


@job
def main(smk: Any) -> None:
    predictor, rows = LocalStructure(read_arrays(smk.input.weights)), []
    for path, pointer in zip(smk.input.tables, smk.input.embeddings, strict=True):
        chains, store = read_label_table(path), EmbeddingStore.from_pointer(pointer)
        scores = accuracy(chains, [predictor(store[sequence]) for sequence, _ in chains])
        name = Path(path).name.removesuffix(".tsv.gz")
        rows.append({"set": name, "tracks": "builtin", "chains": len(chains), **scores})
    table = pd.DataFrame(rows)
    write_table(table, *smk.output)
