"""Writing the one-file HTML report. page/ holds the page, and this its data."""

import base64
import json
import os
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np

from sdcnn import __version__
from sdcnn.inference.model import Model
from sdcnn.inputs.structures.contacts import Atoms, sites
from sdcnn.inputs.structures.observed import ObservedChain
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.outputs import Output
from sdcnn.predictor.results import Result
from sdcnn.predictor.sites import describe_uncalled

PAGE = Path(__file__).with_name("page")
SCRIPTS = ("common", "track", "figure", "sequence", "structure", "protein", "list")
MOST_LIGANDS, MOST_LISTED = 6, 1000
"""Shown for a chain; and input files and notes, each."""


def _page_text(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def _as_json(record: Any) -> str:
    """With no "<" in it, users' text cannot close the script element."""
    return json.dumps(record, separators=(",", ":")).replace("<", "\\u003c")


def _bound_ligands(observed: ObservedChain) -> Iterator[dict[str, Any]]:
    """Those with the most contacts."""
    residues = observed.model.ligands
    atoms = [Atoms(observed.model, [residue]) for residue in residues]
    found = sites(Atoms(observed.model, observed.residues), atoms)
    for n, contacts in sorted(found, key=lambda site: -len(site[1]))[:MOST_LIGANDS]:
        name = f"{residues[n].id.name} {residues[n].id.chain}{residues[n].id.number}"
        yield {
            "name": name,
            "positions": contacts.tolist(),
            "atoms": atoms[n].places.round(1).tolist(),
        }


class Report:
    """A line for each protein: what the list shows, a tab, and what is parsed only when opened."""

    def __init__(self, file: Output, model: Model, inputs: Inputs, assume_binding: bool) -> None:
        self._file, self._model, self._inputs = file, model, inputs
        folders = {os.path.dirname(path) for given in inputs.paths for path in (given, Path(given))}
        self._folders = sorted((f"{f}{os.sep}" for f in folders if len(f) > 1), key=len)[::-1]
        head, self._tail = _page_text("page.html").split("<!-- data -->")
        self._run = {
            "version": __version__,
            "model": Path(model.name).name,
            "ligand": model.ligand,
            "judged": len(model.site_sizes),
            "threshold": model.threshold,
            "cutoff": model.cutoff,
            "assumeBinding": assume_binding,
        }
        file.write(head.replace("/* style */", _page_text("style.css")))
        file.write('<script type="text/plain" id="data">')

    def add(self, result: Result) -> None:
        protein, scores = result.protein, result.scores
        listed: dict[str, Any] = {
            "id": protein.id,
            "description": protein.description,
            "length": len(protein.sequence),
            "chance": scores.protein.get(self._model.ligand),
            "siteCount": len(result.sites),
            "called": result.names(np.flatnonzero(result.binding)),
        }
        if len(scores.protein) > 1:
            likeliest = max(scores.protein, key=scores.protein.__getitem__)
            listed["likeliest"] = likeliest * (
                scores.protein[likeliest] >= (self._model.cutoff or 0)
            )
        percents = np.rint(result.probability * 100).astype(np.uint8)
        details: dict[str, Any] = {
            "sequence": protein.sequence,
            "percents": base64.b64encode(percents.tobytes()).decode(),
            "sites": [
                {"ligand": s.ligand, "chance": s.probability, "positions": s.positions.tolist()}
                for s in result.sites
            ],
            "uncalled": [
                {"positions": s.positions.tolist(), "text": describe_uncalled(s, self._model)}
                for s in result.uncalled
            ],
            "firstPassOnly": scores.first_pass_only,
            "withheld": result.withheld.tolist(),
            "templates": [astuple(template) for template in scores.templates],
        }
        if observed := protein.observed:
            details |= {
                "numbering": result.numbering,
                "centres": np.round(observed.centres, 1).tolist(),
                "breaks": np.flatnonzero(observed.breaks).tolist(),
                "ligands": list(_bound_ligands(observed)),
            }
        self._file.write(f"{_as_json(listed)}\t{_as_json(details)}\n")

    def _without_folders(self, note: str) -> str:
        """A report is sent to others, who need not learn where its files were kept."""
        for folder in self._folders:
            note = note.replace(folder, "")
        return note

    def flush(self) -> None:
        """The run comes last, since its notes are only now complete."""
        files = [Path(source.origin).name for source in self._inputs.sources]
        notes = [self._without_folders(note) for note in self._inputs.notes[:MOST_LISTED]]
        run = self._run | {"files": files[:MOST_LISTED], "fileCount": len(files)}
        run |= {"notes": notes, "noteCount": len(self._inputs.notes)}
        scripts = "".join(_page_text(f"{name}.js") for name in SCRIPTS)
        self._file.write(
            f'{_as_json(run)}</script>\n<script>\n"use strict";\n{scripts}</script>{self._tail}'
        )
