from typing import Any

from sdcnn.core.bundle import write_arrays
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.heads.binding import train_binding_head
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    fold = fold_of(smk)
    store = EmbeddingStore.from_pointer(smk.input.embeddings)
    settings = smk.params.settings | {"seed": smk.params.settings["seed"] + int(smk.wildcards.fold)}
    write_arrays(train_binding_head(fold, store, settings), smk.output[0])
