from typing import Any

from sdcnn.core.alignments import read_hits
from sdcnn.core.bundle import read_arrays, read_bundle, write_bundle
from sdcnn.core.chains import read_chains
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.folds import read_fold
from sdcnn.study.job import job
from sdcnn.study.shipped.finishing import finish
from sdcnn.study.shipped.proteome import read_proteome
from sdcnn.study.shipped.step_fitting import LabelledProteins
from sdcnn.study.tables.score_tables import write_tsv


@job
def main(smk: Any) -> None:
    bundle, scored = read_bundle(smk.input.bundle), read_arrays(smk.input.evidence)
    proteome = read_proteome(smk.input.proteome).iloc[scored["rows"]]
    train, ligand = read_chains(smk.input.train), bundle.manifest["ligand"]
    finished, scores = finish(
        bundle,
        LabelledProteins(proteome, scored["evidence"], scored["has_site"]),
        train,
        read_chains(smk.input.test),
        [read_fold(smk.input.folds, n, train, ligand) for n in range(len(bundle.members))],
        [EmbeddingStore.from_pointer(pointer) for pointer in smk.input.embeddings],
        read_hits(smk.input.hits),
    )
    write_bundle(finished, smk.output.bundle)
    write_tsv(scores, smk.output.scores)
