from typing import Any

from sdcnn.core.bundle import read_arrays, write_bundle
from sdcnn.core.chains import read_chains
from sdcnn.methods.ensembles import ensemble_threshold
from sdcnn.methods.packing import pack
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    train, folds = read_chains(smk.input.train), read_predictions(*smk.input.predictions)
    bundle = pack(
        smk.params.description,
        [read_arrays(member) for member in smk.input.members],
        {
            name: ensemble_threshold(folds, train, name)
            for name in smk.params.description["ligands"]
        },
        train,
        read_arrays(smk.input.local_structure) if smk.input.local_structure else {},
    )
    write_bundle(bundle, smk.output[0])
