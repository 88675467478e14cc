"""Structures with probabilities as B-factors, and the scripts that colour them."""

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from sdcnn.inputs.structure_chains import open_structure
from sdcnn.inputs.structures.observed import ObservedChain
from sdcnn.predictor.outputs import Outputs
from sdcnn.predictor.results import Result
from sdcnn.predictor.viewer_scripts import chimerax_script, pymol_script

Painted = tuple[ObservedChain, Result]


def _painted_lines(chains: Sequence[Painted]) -> Iterator[str]:
    """The first model comes first, however the file had it. A later one that has the same atoms
    takes their values, and any other 0."""
    source, model = chains[0][0].source, chains[0][0].model
    values = np.zeros(len(model.elements))
    for observed, result in chains:
        for residue, probability in zip(observed.residues, result.probability, strict=True):
            values[residue.all_atoms] = probability
    numbers = itertools.count(2)
    for writing_first in (True, False)[: 1 + bool(model.later_models)]:
        layout, unseen = open_structure(source), set(model.frames)
        for frame in layout.frames():
            is_first = not frame.is_later_model and frame.signature in unseen
            unseen -= {frame.signature} if is_first else set()
            if (is_first or not (frame.atom_lines or model.later_models)) != writing_first:
                continue
            atoms = model.frames.get(frame.signature)
            own = values[atoms.start : atoms.stop] if atoms else np.zeros(len(frame.atom_lines))
            if is_first:
                number, opens, closes = 1, len(unseen) == len(model.frames) - 1, not unseen
            else:
                number, opens, closes = next(numbers), True, True
            marks = (number * opens, closes) if model.later_models else (0, False)
            yield from layout.painted(frame, own.tolist(), *marks)
    yield from layout.ending


class Painter:
    """Gathers the chains of one structure at a time, and writes its three files."""

    def __init__(self, folder: Path, outputs: Outputs) -> None:
        self._folder, self._outputs = folder, outputs
        self._chains: list[Painted] = []
        self._used_names: set[str] = set()
        outputs.expect_files()

    def add(self, result: Result) -> None:
        if observed := result.protein.observed:
            if self._chains and self._chains[0][0].model is not observed.model:
                self.flush()
            self._chains.append((observed, result))

    def _new_name(self, stem: str) -> str:
        """Only plain characters, since the scripts name the file."""
        name = re.sub(r"^[.-]|[^A-Za-z0-9_.-]", "_", stem)[:100]
        while name.lower() in self._used_names:
            name = f"{name}_{len(self._used_names) + 1}"
        self._used_names.add(name.lower())
        return f"{name}.sdcnn"

    def flush(self) -> None:
        if not self._chains:
            return
        source = self._chains[0][0].source
        name = self._new_name(source.stem)
        file = name + open_structure(source).suffix
        called = [
            (observed.residues[n], result.probability[n])
            for observed, result in self._chains
            for n in np.flatnonzero(result.binding)
        ]
        self._outputs.write(self._folder / file, _painted_lines(self._chains))
        self._outputs.write(self._folder / f"{name}.pml", pymol_script(file, called))
        self._outputs.write(self._folder / f"{name}.cxc", chimerax_script(file, called))
        self._chains = []
