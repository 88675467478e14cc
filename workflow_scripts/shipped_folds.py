from typing import Any

from sdcnn.core.alignments import read_hits
from sdcnn.core.chains import read_chains, write_chains
from sdcnn.methods.families import families
from sdcnn.methods.folds import assign_folds, write_folds
from sdcnn.study.job import job
from sdcnn.study.shipped.pool import RELATED, baseline_chains


@job
def main(smk: Any) -> None:
    chains = read_chains(smk.input.train)
    hits = read_hits(smk.input.hits)[: len(chains)]
    family_of = families([chain.sequence for chain in chains], hits, RELATED)
    sizes = smk.params.folds["count"], smk.params.folds["validation_fraction"]
    assignments = assign_folds(chains, family_of, *sizes, smk.params.seed, smk.input.train)
    write_folds(assignments, smk.output.folds)
    write_folds(assignments, smk.output.baseline_folds)
    write_chains(baseline_chains(chains), smk.output.baseline_train)
    write_chains(read_chains(smk.input.test), smk.output.baseline_test)
