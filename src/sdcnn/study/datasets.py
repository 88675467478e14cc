"""Making a data set's training and test parts from its files."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.layouts import read_labelled
from sdcnn.core.published_sets import PUBLISHED_SETS, read_published, read_u_as


def read_set(
    name: str, path: StrPath, ligand: str, codes: Collection[str], u_letter: str = "U"
) -> list[Chain]:
    """A published set or a user's file, whose labels are taken as those of `ligand`."""
    if name in PUBLISHED_SETS:
        own = PUBLISHED_SETS[name].ligand
        return [replace(c, labels={ligand: c.labels[own]}) for c in read_published(name, path)]
    chains = read_u_as(u_letter, read_labelled(path, ligand, codes))
    for label, kind in (("1", "binding"), ("0", "non-binding")):
        if not any(label in chain.labels[ligand] for chain in chains):
            raise InputError(f"{path}: no {kind} residues. Label binding ones 1, and the rest 0.")
    return chains


def load_dataset(
    settings: Mapping[str, Any], files: Mapping[str, StrPath]
) -> tuple[list[Chain], list[Chain], pd.DataFrame]:
    """Training chains, test chains, and the training chains dropped for being in the test part."""
    train, test = (
        read_set(
            settings[part],
            files[part],
            settings["ligand"],
            settings["ligand_codes"],
            settings["read_u_as"],
        )
        if settings[part]
        else []
        for part in ("train", "test")
    )
    test_ids = {chain.sequence: chain.id for chain in test}
    dropped = [
        (chain.id, test_ids[chain.sequence]) for chain in train if chain.sequence in test_ids
    ]
    train = [chain for chain in train if chain.sequence not in test_ids]
    if not train:
        raise InputError(f"{files['train']}: every chain is also in the test part. Separate them.")
    if shared := sorted({chain.id for chain in train} & {chain.id for chain in test}):
        raise InputError(
            f"{files['train']} and {files['test']} both have a chain named {shared[0]}, with "
            "different sequences. Rename one."
        )
    return train, test, pd.DataFrame(dropped, columns=["id", "identical_test_chain"])
