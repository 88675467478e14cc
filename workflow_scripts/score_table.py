from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.markdown import other_tools_markdown, scores_markdown
from sdcnn.study.tables.score_tables import score_table, write_table


@job
def main(smk: Any) -> None:
    table = score_table(smk.params.rows)
    markdown = scores_markdown(table)
    if smk.wildcards.table == "table5":
        markdown += other_tools_markdown(table, smk.params.rows, smk.params.uses)
        table = table[table["method"] != "s-dcnn"]
    write_table(table, markdown, *smk.output)
