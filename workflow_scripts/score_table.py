from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.markdown import scores_markdown
from sdcnn.study.tables.score_tables import score_table, write_table


@job
def main(smk: Any) -> None:
    name, table = smk.wildcards.table, score_table(smk.params.rows)
    markdown = scores_markdown(table, with_other_tools=name == "table5")
    write_table(
        table[table["method"] != "s-dcnn"] if name == "table5" else table, markdown, *smk.output
    )
