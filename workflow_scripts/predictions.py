from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.methods.ensembles import ensemble_predictions
from sdcnn.scoring.predictions import read_predictions, with_labels, write_predictions
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    folds, train = read_predictions(*smk.input.folds), read_chains(smk.input.train)
    ligand = smk.params.ligands[0]
    if smk.wildcards.evaluation == "cv":
        pooled = with_labels(folds, train, ligand)
    else:
        pooled = ensemble_predictions(folds, train, read_chains(smk.input.test), ligand)
    write_predictions(pooled, smk.output[0])
