"""Making a data set's training and test parts from its files."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.core.layouts import Codes
from sdcnn.core.published_sets import PUBLISHED_SETS, published_chains, read_u_as
from sdcnn.inputs.labelled_sets import read_labelled_set


def read_set(
    names: Sequence[str],
    files: Sequence[str],
    codes: Codes,
    threads: int = 1,
    is_test: bool = False,
) -> list[Chain]:
    """A published set or a user's files. A test part need only have the first ligand."""
    if names[0] in PUBLISHED_SETS:
        return published_chains(names[0], files[0], *codes)
    chains = read_labelled_set(files, codes, threads).chains
    for ligand in list(codes)[: 1 if is_test else None]:
        for label, kind in (("1", "binding"), ("0", "non-binding")):
            if not any(label in chain.labels.get(ligand, "") for chain in chains):
                raise InputError(
                    f"{files[0]}: no {kind} residues{f' for {ligand}' * (len(codes) > 1)}. "
                    "Label binding ones 1, and the rest 0."
                )
    return chains


def load_dataset(
    settings: Mapping[str, Any], files: Mapping[str, Sequence[str]], threads: int = 1
) -> tuple[list[Chain], list[Chain], pd.DataFrame]:
    """Training chains, test chains, and the training chains dropped for being in the test part."""

    def read(part: str) -> list[Chain]:
        if not (names := settings[part]):
            return []
        chains = read_set(names, files[part], settings["codes"], threads, part == "test")
        return chains if names[0] in PUBLISHED_SETS else read_u_as(settings["read_u_as"], chains)

    train, test = read("train"), read("test")
    test_ids = {chain.sequence: chain.id for chain in test}
    dropped = [
        (chain.id, test_ids[chain.sequence]) for chain in train if chain.sequence in test_ids
    ]
    train = [chain for chain in train if chain.sequence not in test_ids]
    if not train:
        raise InputError(
            f"{files['train'][0]}: every chain is also in the test part. Separate them."
        )
    if shared := sorted({chain.id for chain in train} & {chain.id for chain in test}):
        raise InputError(
            f"{files['train'][0]} and {files['test'][0]} both have a chain named {shared[0]}, with "
            "different sequences. Rename one."
        )
    return train, test, pd.DataFrame(dropped, columns=["id", "identical_test_chain"])
