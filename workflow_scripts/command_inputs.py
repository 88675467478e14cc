from typing import Any

from sdcnn.core.chains import read_chains, write_chains
from sdcnn.methods.outside_command import chains_to_score, write_unlabelled
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    fold = fold_of(smk)
    write_chains(fold.fit, smk.output.fit)
    write_chains(fold.validation, smk.output.validation)
    write_unlabelled(chains_to_score(fold, read_chains(smk.input.test)), smk.output.to_score)
