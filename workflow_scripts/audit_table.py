from typing import Any

from sdcnn.evaluation.audit import audit_markdown, audit_table
from sdcnn.evaluation.tables import write_table
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    table = audit_table(smk.params.rows, smk.input.folds, smk.params.replicates, smk.params.seed)
    write_table(table, audit_markdown(table), *smk.output)
