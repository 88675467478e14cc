from typing import Any

from sdcnn.data.chains import write_chains
from sdcnn.parallel import thread_mapper
from sdcnn.shipped.pool import pool_chains
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    with thread_mapper(smk.threads) as mapper:
        train, test, dropped = pool_chains(
            dict(zip(smk.params.sources, smk.input, strict=True)), mapper
        )
    for chains, path in zip((train, test, dropped), smk.output, strict=True):
        write_chains(chains, path)
