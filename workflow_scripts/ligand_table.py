from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.study.job import job
from sdcnn.study.tables.ligands import ligand_table
from sdcnn.study.tables.printing import write_table


@job
def main(smk: Any) -> None:
    files = {method: smk.input[method] for method in smk.params.methods}
    settings = smk.params.ligands, smk.params.replicates, smk.params.seed
    table = ligand_table(files, read_chains(smk.input.train), *settings)
    write_table(table, *smk.output)
