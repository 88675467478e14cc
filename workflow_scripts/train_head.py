from typing import Any

from sdcnn.core.bundle import write_arrays
from sdcnn.core.chains import read_chains
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.folds import read_fold
from sdcnn.methods.heads.binding import train_binding_head
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    fold = read_fold(smk.input.folds, int(smk.wildcards.fold), read_chains(smk.input.train))
    store = EmbeddingStore.from_pointer(smk.input.embeddings)
    settings = smk.params.settings | {"seed": smk.params.settings["seed"] + int(smk.wildcards.fold)}
    write_arrays(train_binding_head(fold, store, settings), smk.output[0])
