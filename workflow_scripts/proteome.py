from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.core.parallel import thread_mapper
from sdcnn.study.job import job
from sdcnn.study.shipped.proteome import labelled_proteome


@job
def main(smk: Any) -> None:
    files = smk.input.proteome, smk.input.labels
    chains = read_chains(smk.input.train), read_chains(smk.input.test)
    settings = smk.params.folds["family_identity"], smk.params.folds["count"], smk.params.seed
    with thread_mapper(smk.threads) as mapper:
        table = labelled_proteome(*files, *chains, *settings, mapper)
    table.to_csv(smk.output[0], sep="\t", index=False)
