from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.audit import audit_markdown, audit_table
from sdcnn.study.tables.score_tables import write_table


@job
def main(smk: Any) -> None:
    table = audit_table(
        smk.params.rows, smk.params.leaky_files, smk.params.replicates, smk.params.seed
    )
    write_table(table, audit_markdown(table), *smk.output)
