from typing import Any

from sdcnn.core.alignments import search_all, write_hits
from sdcnn.core.chains import read_chains
from sdcnn.core.parallel import thread_mapper
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    train, test = ([c.sequence for c in read_chains(f)] for f in (smk.input.train, smk.input.test))
    with thread_mapper(smk.threads) as mapper:
        write_hits(search_all(train + test, train, mapper), smk.output[0])
