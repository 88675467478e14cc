from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.identity import identity_table
from sdcnn.study.tables.printing import write_table


@job
def main(smk: Any) -> None:
    bootstrap = smk.params.replicates, smk.params.seed
    table = identity_table(smk.params.rows, smk.params.nearest_files, *bootstrap)
    write_table(table, *smk.output)
