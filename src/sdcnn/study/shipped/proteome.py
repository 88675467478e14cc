"""The labelled proteome that the protein-level step is fitted on."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sdcnn.core.alignments import search_all
from sdcnn.core.chains import Chain
from sdcnn.core.files import StrPath
from sdcnn.core.parallel import Mapper
from sdcnn.inputs.user_files import Inputs
from sdcnn.methods.families import families
from sdcnn.methods.folds import spread
from sdcnn.study.shipped.pool import relatives

FAMILY_IDENTITY = 0.3


def labelled_proteome(
    fasta: StrPath,
    labels: StrPath,
    train: Sequence[Chain],
    test: Sequence[Chain],
    identity: float,
    folds: int,
    seed: int,
    mapper: Mapper,
) -> pd.DataFrame:
    """Each labelled protein that is unrelated to `test`, its fold, and its relatives in `train`.

    `draw` is uniform from 0 to 1, for models that can afford only a share of the proteins.
    """
    sequence_of = {protein.id.split("|")[1]: protein.sequence for protein in Inputs([fasta])}
    table = pd.read_csv(labels, sep="\t").rename(columns={"accession": "id"})
    table["sequence"] = table["id"].map(sequence_of)
    related = relatives(
        list(table["sequence"]), [chain.sequence for chain in test], identity, mapper
    )
    table = table.drop(index=sorted(related)).reset_index(drop=True)

    sequences, rng = list(table["sequence"]), np.random.default_rng(seed)
    hits = search_all(sequences, [*sequences, *(chain.sequence for chain in train)], mapper)
    own = len(sequences)
    family_of = families(
        sequences, [[h for h in f if h.target < own] for f in hits], FAMILY_IDENTITY
    )
    fold_of = spread(np.bincount(family_of).astype(np.float64), [1.0] * folds, rng)
    in_training = [
        " ".join(train[h.target - own].id for h in f if h.target >= own and h.is_relative(identity))
        for f in hits
    ]
    return table.assign(fold=fold_of[family_of], relatives=in_training, draw=rng.random(own))


def read_proteome(path: StrPath) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t", na_filter=False)
