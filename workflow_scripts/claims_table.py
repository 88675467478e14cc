from typing import Any

from sdcnn.study.job import job
from sdcnn.study.tables.claims import claims_table
from sdcnn.study.tables.printing import write_table


@job
def main(smk: Any) -> None:
    table = claims_table(smk.params.rows)
    write_table(table, *smk.output)
