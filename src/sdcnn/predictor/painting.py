"""Structures with probabilities as B-factors, and the scripts that colour them."""

import re
from collections.abc import Callable
from pathlib import Path

from sdcnn.predictor.observed import ObservedChain
from sdcnn.predictor.results import Result

PYMOL = """\
# Colours residues by their probability of binding, and shows the called sites as sticks.
python
import os
import pymol
cmd.load(os.path.join(os.path.dirname(pymol.__script__), "{file}"), "prediction")
python end
hide everything, prediction
show cartoon, prediction and polymer
show sticks, prediction and organic
spectrum b, white_orange_red, prediction and polymer, minimum=0, maximum=1
select sites, prediction and polymer and ({sites})
show sticks, sites
deselect
orient prediction
"""
CHIMERAX = """\
# Colours residues by their probability of binding, and shows the called sites as sticks.
open {file}
color byattribute bfactor last-opened & protein palette white:orange:red range 0,1
"""

Sites = dict[str, list[str]]
"""Residue numbers with insertion codes, by chain."""


def _pymol_script(file: str, sites: Sites) -> str:
    terms = [
        f'(chain "{chain}" and resi {"+".join(numbers)})'.replace("-", "\\-")
        for chain, numbers in sites.items()
    ]
    return PYMOL.format(file=file, sites=" or ".join(terms) or "none")


def _chimerax_script(file: str, sites: Sites) -> str:
    shown = (
        f"show last-opened & /{chain or '?'}:{','.join(numbers)} atoms\n"
        for chain, numbers in sites.items()
    )
    return CHIMERAX.format(file=file) + "".join(shown)


class Painter:
    """Gathers the chains of one structure at a time, and writes its three files."""

    def __init__(self, folder: Path, write: Callable[[Path, str], None]) -> None:
        self._folder, self._write = folder, write
        self._chains: list[tuple[ObservedChain, Result]] = []
        self._used_names: set[str] = set()

    def add(self, result: Result) -> None:
        if observed := result.protein.observed:
            if self._chains and self._chains[0][0].file is not observed.file:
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
        source = self._chains[0][0].file
        probability_of: dict[tuple[str, int | None, str], float] = {}
        sites: Sites = {}
        for observed, result in self._chains:
            rows = zip(observed.numbers, result.scores.probability, result.binding, strict=True)
            for (number, code), probability, binds in rows:
                probability_of[observed.chain, number, code] = probability
                if binds and re.fullmatch("[A-Za-z0-9]*", observed.chain + code):
                    sites.setdefault(observed.chain, []).append(f"{number}{code}")
        for model in source.structure:
            for site in model.all():
                residue = site.residue
                key = site.chain.name, residue.seqid.num, residue.seqid.icode.strip()
                is_polymer = residue.entity_type.name == "Polymer"
                site.atom.b_iso = probability_of.get(key, 0.0) if is_polymer else 0.0
                site.atom.aniso = site.atom.aniso.scaled(0)

        name = self._new_name(source.stem)
        if source.is_mmcif:
            file, text = f"{name}.cif", source.structure.make_mmcif_document().as_string()
        else:
            file, text = f"{name}.pdb", source.structure.make_pdb_string()
        self._write(self._folder / file, text)
        self._write(self._folder / f"{name}.pml", _pymol_script(file, sites))
        self._write(self._folder / f"{name}.cxc", _chimerax_script(file, sites))
        self._chains = []
