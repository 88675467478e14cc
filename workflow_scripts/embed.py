from pathlib import Path
from typing import Any

import pandas as pd

from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.filling import fill
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    Path(smk.output[0]).write_text(smk.params.store)
    tables = (pd.read_csv(path, sep="\t", dtype=str, na_filter=False) for path in smk.input.chains)
    sequences = [sequence for table in tables for sequence in table["sequence"]]
    store = EmbeddingStore.from_pointer(smk.output[0])
    added = fill(store, EncoderSpec.parse(smk.wildcards.encoder), sequences, smk.threads)
    print(f"embedded {added} of {len(sequences)} sequences; the others were in the store")
