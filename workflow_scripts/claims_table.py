from typing import Any

from sdcnn.evaluation.claims import claims_markdown, claims_table
from sdcnn.evaluation.tables import write_table
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    table = claims_table(smk.params.rows)
    write_table(table, claims_markdown(table), *smk.output)
