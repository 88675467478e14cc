from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.claims import claims_markdown, claims_table
from sdcnn.study.tables.score_tables import write_table


@job
def main(smk: Any) -> None:
    table = claims_table(smk.params.rows)
    write_table(table, claims_markdown(table), *smk.output)
