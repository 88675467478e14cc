"""Labelled chains, whether they are a published set, a file of labels, or structures."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

import loky

from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.core.layouts import Codes, parse_labelled
from sdcnn.inputs.input_file import STRUCTURE_LAYOUTS, InputFile, files_in
from sdcnn.inputs.labelled_structures import BoundChain, bound_chains, without_copies
from sdcnn.inputs.proteins import Note, Protein, Record, scorable
from sdcnn.inputs.structures.gaps import Context

FILES_WORTH_PROCESSES = 50


@dataclass(frozen=True)
class LabelledSet:
    chains: list[Chain]
    contexts: list[Context | None]
    """For each chain of a structure, what `predict` would score in its place."""


def _from_structures(paths: Sequence[str], codes: Codes, threads: int) -> LabelledSet:
    origin = ", ".join(paths[:3])
    if not all(codes.values()):
        raise InputError(
            f"{origin}: say which ligand labels these structures, by its PDB code: "
            "`ligand: ATP` in the data set, or --ligand ATP."
        )
    files = {
        file: not os.path.isdir(path)
        for path in paths
        for file in (files_in(Path(path)) if os.path.isdir(path) else [Path(path)])
    }
    jobs = files, files.values(), repeat(codes)
    if threads > 1 and len(files) > FILES_WORTH_PROCESSES:
        with loky.ProcessPoolExecutor(threads) as pool:
            read = list(pool.map(bound_chains, *jobs, chunksize=8))
    else:
        read = list(map(bound_chains, *jobs))
    bound: list[BoundChain] = []

    def records() -> Iterator[Record]:
        yield from (note for _, notes in read for note in notes)
        for found in without_copies(chain for chains, _ in read for chain in chains):
            if isinstance(found, Note):
                yield found
            else:
                bound.append(found)
                yield Protein(found.id, found.sequence)

    named = list(scorable(records(), origin, []))
    chains = [Chain(p.id, p.sequence, b.labels) for p, b in zip(named, bound, strict=True)]
    return LabelledSet(chains, [chain.context for chain in bound])


def read_labelled_set(paths: Sequence[str], codes: Codes, threads: int) -> LabelledSet:
    """One file of labels, or any number of structures and folders of them."""
    if len(paths) == 1 and not os.path.isdir(paths[0]):
        if (source := InputFile(paths[0])).layout not in STRUCTURE_LAYOUTS:
            chains = parse_labelled(source.origin, source.lines(), codes)
            return LabelledSet(chains, [None] * len(chains))
        paths = [str(source.path)]
    return _from_structures(paths, codes, threads)
