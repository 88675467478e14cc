from pathlib import Path
from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.outside_embeddings import import_embeddings
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    import_embeddings(
        smk.input.file, read_chains(*smk.input.chains), EmbeddingStore(smk.output.store)
    )
    Path(smk.output.pointer).write_text(f"{Path(smk.output.store).name}\n{smk.params.content}")
