from typing import Any

from sdcnn.core.chains import write_chains
from sdcnn.methods.folds import ROLES
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    fold = fold_of(smk)
    for role in ROLES:
        write_chains(getattr(fold, role), smk.output[role])
