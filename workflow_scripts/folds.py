from typing import Any

from sdcnn.data.alignments import read_hits
from sdcnn.data.chains import read_chains
from sdcnn.data.families import families
from sdcnn.data.folds import assign_folds, write_folds
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    chains, folds = read_chains(smk.input.train), smk.params.folds
    hits = read_hits(smk.input.hits)[: len(chains)] if smk.input.hits else []
    family_of = families([chain.sequence for chain in chains], hits, folds["family_identity"])
    sizes, origin = (folds["count"], folds["validation_fraction"]), smk.params.settings["train"]
    write_folds(assign_folds(chains, family_of, *sizes, smk.params.seed, origin), smk.output[0])
