from typing import Any

from sdcnn.evaluation.identity import identity_table
from sdcnn.evaluation.markdown import scores_markdown
from sdcnn.evaluation.tables import write_table
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    table = identity_table(smk.params.rows, smk.params.replicates, smk.params.seed)
    write_table(table, scores_markdown(table), *smk.output)
