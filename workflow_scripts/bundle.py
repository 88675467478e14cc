from typing import Any

from sdcnn.bundle import read_arrays, write_bundle
from sdcnn.data.chains import read_chains
from sdcnn.evaluation.predictions import ensemble_threshold, read_predictions
from sdcnn.models.packing import pack
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    train = read_chains(smk.input.train)
    bundle = pack(
        smk.params.description,
        [read_arrays(member) for member in smk.input.members],
        ensemble_threshold(read_predictions(*smk.input.predictions), train),
        train,
        read_arrays(smk.input.local_structure) if smk.input.local_structure else {},
    )
    write_bundle(bundle, smk.output[0])
