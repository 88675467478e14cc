from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.printing import write_table
from sdcnn.study.tables.score_tables import score_table, with_other_tools


@job
def main(smk: Any) -> None:
    table = score_table(smk.params.rows)
    if smk.wildcards.table == "table5":
        table = with_other_tools(table, smk.params.rows, smk.params.uses)
    write_table(table, *smk.output)
