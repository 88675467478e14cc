from typing import Any

from sdcnn.core.bundle import read_arrays, write_bundle
from sdcnn.core.chains import read_chains
from sdcnn.methods.packing import pack
from sdcnn.scoring.predictions import ensemble_threshold, read_predictions
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    train, ligand = read_chains(smk.input.train), smk.params.description["ligand"]
    bundle = pack(
        smk.params.description,
        [read_arrays(member) for member in smk.input.members],
        ensemble_threshold(read_predictions(*smk.input.predictions), train, ligand),
        train,
        read_arrays(smk.input.local_structure) if smk.input.local_structure else {},
    )
    write_bundle(bundle, smk.output[0])
