from typing import Any

from sdcnn.core.chains import write_chains
from sdcnn.core.parallel import thread_mapper
from sdcnn.study.job import job
from sdcnn.study.shipped.pool import pool_chains


@job
def main(smk: Any) -> None:
    with thread_mapper(smk.threads) as mapper:
        train, test, dropped = pool_chains(
            dict(zip(smk.params.sources, smk.input, strict=True)), mapper
        )
    for chains, path in zip((train, test, dropped), smk.output, strict=True):
        write_chains(chains, path)
