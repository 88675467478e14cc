from typing import Any

from sdcnn.evaluation.markdown import scores_markdown
from sdcnn.evaluation.tables import score_table, write_table
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    name, table = smk.wildcards.table, score_table(smk.params.rows)
    markdown = scores_markdown(table, with_other_tools=name == "table5")
    write_table(
        table[table["method"] != "s-dcnn"] if name == "table5" else table, markdown, *smk.output
    )
