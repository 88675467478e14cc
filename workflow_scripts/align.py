from typing import Any

from sdcnn.data.alignments import search_all, write_hits
from sdcnn.data.chains import read_chains
from sdcnn.parallel import thread_mapper
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    train, test = ([c.sequence for c in read_chains(f)] for f in (smk.input.train, smk.input.test))
    with thread_mapper(smk.threads) as mapper:
        write_hits(search_all(train + test, train, mapper), smk.output[0])
