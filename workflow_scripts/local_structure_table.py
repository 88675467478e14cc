from pathlib import Path
from typing import Any

import pandas as pd

from sdcnn.bundle import read_arrays
from sdcnn.esm.store import EmbeddingStore
from sdcnn.evaluation.markdown import plain_markdown
from sdcnn.evaluation.tables import write_table
from sdcnn.local_structure.builtin import LocalStructure
from sdcnn.local_structure.labels import accuracy, read_label_table
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    predictor, rows = LocalStructure(read_arrays(smk.input.weights)), []
    for path, pointer in zip(smk.input.tables, smk.input.embeddings, strict=True):
        chains, store = read_label_table(path), EmbeddingStore.from_pointer(pointer)
        scores = accuracy(chains, [predictor(store[sequence]) for sequence, _ in chains])
        name = Path(path).name.removesuffix(".tsv.gz")
        rows.append({"set": name, "tracks": "builtin", "chains": len(chains), **scores})
    table = pd.DataFrame(rows)
    write_table(table, plain_markdown(table), *smk.output)
