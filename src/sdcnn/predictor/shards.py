"""Predicting a file in shards, for the workflow's `predict` target."""

import itertools
import shutil
from collections.abc import Iterator, Sequence

from sdcnn.core.files import StrPath
from sdcnn.inputs.proteins import Protein
from sdcnn.inputs.user_files import Inputs


def shard_of(inputs: Inputs, number: int, count: int) -> Iterator[Protein]:
    """A run of consecutive proteins, with about an equal share of the residues."""
    ends = list(itertools.accumulate(inputs.lengths))
    return itertools.compress(inputs, ((end - 1) * count // ends[-1] == number for end in ends))


def join_tables(shards: Sequence[StrPath], path: StrPath) -> None:
    """A shard with no proteins is an empty file."""
    with open(path, "wb") as joined:
        for shard in shards:
            with open(shard, "rb") as file:
                if joined.tell():
                    file.readline()
                shutil.copyfileobj(file, joined)
