from typing import Any

from sdcnn.data.alignments import read_hits
from sdcnn.data.chains import read_chains, write_chains
from sdcnn.data.families import families
from sdcnn.data.folds import assign_folds, write_folds
from sdcnn.shipped.pool import RELATED, baseline_chains
from sdcnn.workflow_support.job import job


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
