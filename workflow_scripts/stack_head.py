from typing import Any

from sdcnn.core.alignments import read_hits
from sdcnn.core.bundle import read_arrays, write_arrays
from sdcnn.core.chains import read_chains
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.heads.stacking import stack_fold
from sdcnn.scoring.predictions import with_ligands, write_predictions
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    train = read_chains(smk.input.train)
    member, predictions = stack_fold(
        [read_arrays(head) for head in smk.input.heads],
        fold_of(smk),
        train,
        read_chains(smk.input.test),
        [EmbeddingStore.from_pointer(pointer) for pointer in smk.input.embeddings],
        read_hits(smk.input.hits) if smk.input.hits else None,
    )
    write_arrays(member, smk.output.member)
    write_predictions(with_ligands(predictions), smk.output.predictions)
