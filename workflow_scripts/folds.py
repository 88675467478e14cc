from typing import Any

from sdcnn.core.alignments import read_hits
from sdcnn.core.chains import read_chains
from sdcnn.methods.families import families
from sdcnn.methods.folds import assign_folds, write_folds
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    chains, folds = read_chains(smk.input.train), smk.params.folds
    hits = read_hits(smk.input.hits)[: len(chains)] if smk.input.hits else []
    family_of = families([chain.sequence for chain in chains], hits, folds["family_identity"])
    settings = folds["count"], folds["validation_fraction"], smk.params.seed, smk.params.origin
    dealt = assign_folds(chains, smk.params.ligands, family_of, *settings, smk.params.reserve)
    write_folds(dealt, smk.output[0])
