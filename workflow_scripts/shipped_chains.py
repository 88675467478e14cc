from typing import Any

from sdcnn.core.chains import write_chains
from sdcnn.core.parallel import thread_mapper
from sdcnn.study.job import job
from sdcnn.study.shipped.pool import pool_chains


@job
def main(smk: Any) -> None:
    with thread_mapper(smk.threads) as mapper:
        parts = pool_chains(smk.params.settings, smk.params.files, mapper)
    for name, chains in (parts | {"baseline_test": parts["test"]}).items():
        write_chains(chains, smk.output[name])
