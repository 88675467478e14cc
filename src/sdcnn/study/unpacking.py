"""The inputs that many of the workflow's scripts share."""

from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.methods.folds import Fold, read_fold


def fold_of(smk: Any) -> Fold:
    chains = read_chains(smk.input.train)
    return read_fold(smk.input.folds, int(smk.wildcards.fold), chains, smk.params.ligands)
