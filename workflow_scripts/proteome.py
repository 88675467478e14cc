from typing import Any

from sdcnn.data.chains import read_chains
from sdcnn.parallel import thread_mapper
from sdcnn.shipped.proteome import labelled_proteome
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    files = smk.input.proteome, smk.input.labels
    chains = read_chains(smk.input.train), read_chains(smk.input.test)
    with thread_mapper(smk.threads) as mapper:
        table = labelled_proteome(*files, *chains, smk.params.folds, smk.params.seed, mapper)
    table.to_csv(smk.output[0], sep="\t", index=False)
