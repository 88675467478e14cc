from typing import Any

from sdcnn.inference.loading import load_model
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.outputs import Outputs
from sdcnn.predictor.results import apply_model
from sdcnn.predictor.shards import shard_of
from sdcnn.predictor.table_writers import ResidueTable, SiteTable, SummaryTable
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    inputs = Inputs([smk.input.proteins])
    proteins = shard_of(inputs, int(smk.wildcards.shard), smk.params.shards)
    with Outputs([]) as outputs:
        residues = ResidueTable(outputs, smk.output.residues, inputs.has_structures)
        tables = SummaryTable(outputs, smk.output.summary), SiteTable(outputs, smk.output.sites)
        model = load_model(smk.params.model).reporting(smk.params.ligand)
        for result in apply_model(model, proteins, smk.threads):
            for table in (residues, *tables):
                table.add(result)
