from typing import Any

from sdcnn.core.alignments import search_all, write_hits
from sdcnn.core.chains import read_chains
from sdcnn.core.parallel import thread_mapper
from sdcnn.study.job import job
from sdcnn.study.shipped.pool import relatives
from sdcnn.study.shipped.proteome import draw_proteins, read_annotated


@job
def main(smk: Any) -> None:
    train, test = ([c.sequence for c in read_chains(f)] for f in (smk.input.train, smk.input.test))
    table = draw_proteins(
        read_annotated(smk.input.labels, smk.input.fasta), smk.params.settings, smk.params.seed
    )
    with thread_mapper(smk.threads) as mapper:
        identity = smk.params.settings["family_identity"]
        table = table.drop(index=sorted(relatives(list(table["sequence"]), test, identity, mapper)))
        own = list(table["sequence"])
        write_hits(search_all(own, train + own, mapper), smk.output.hits)
    table.to_csv(smk.output.proteins, sep="\t", index=False)
