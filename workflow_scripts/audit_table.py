from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.audit import audit_table
from sdcnn.study.tables.printing import write_table


@job
def main(smk: Any) -> None:
    table = audit_table(
        smk.params.rows, smk.params.leaky_files, smk.params.replicates, smk.params.seed
    )
    write_table(table, *smk.output)
