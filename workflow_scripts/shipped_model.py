from typing import Any

from sdcnn.bundle import read_arrays, read_bundle, write_bundle
from sdcnn.data.alignments import read_hits
from sdcnn.data.chains import read_chains
from sdcnn.data.folds import read_fold
from sdcnn.esm.store import EmbeddingStore
from sdcnn.evaluation.tables import write_tsv
from sdcnn.shipped.finishing import finish
from sdcnn.shipped.protein_step import LabelledProteins
from sdcnn.shipped.proteome import read_proteome
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    bundle, scored = read_bundle(smk.input.bundle), read_arrays(smk.input.evidence)
    proteome = read_proteome(smk.input.proteome).iloc[scored["rows"]]
    train = read_chains(smk.input.train)
    finished, scores = finish(
        bundle,
        LabelledProteins(proteome, scored["evidence"], scored["has_site"]),
        train,
        read_chains(smk.input.test),
        [read_fold(smk.input.folds, number, train) for number in range(len(bundle.members))],
        [EmbeddingStore.from_pointer(pointer) for pointer in smk.input.embeddings],
        read_hits(smk.input.hits),
    )
    write_bundle(finished, smk.output.bundle)
    write_tsv(scores, smk.output.scores)
