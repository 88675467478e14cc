"""The PyMOL and ChimeraX scripts that open a painted structure."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from sdcnn.inputs.structures.residues import Residue

COMMENT = (
    "# Colours residues by their probability of binding, and shows the called sites as sticks."
)
PYMOL = """\
python
import os
import pymol
cmd.set("retain_order", 1)
cmd.load(os.path.join(os.path.dirname(pymol.__script__), "{file}"), "prediction", discrete=1)
cmd.select_list("sites", "prediction", {atoms}, mode="rank")
python end
select sites, sites and state 1
hide everything, prediction
show cartoon, prediction and polymer
show sticks, prediction and organic
spectrum b, white_orange_red, prediction and polymer, minimum=0, maximum=1
show sticks, sites
deselect
orient prediction"""
CHIMERAX = """\
open {file}
color byattribute bfactor last-opened & protein palette white:orange:red range 0,1"""

Called = Sequence[tuple[Residue, float]]


def pymol_script(file: str, called: Called) -> Iterator[str]:
    """Atoms are selected by their place in the file, since no id or number need be unique."""
    atoms = sorted(n for residue, _ in called for n in residue.all_atoms)
    yield from (COMMENT, PYMOL.format(file=file, atoms=atoms))


def chimerax_script(file: str, called: Called) -> Iterator[str]:
    """The least called B-factor keeps out a residue of another molecule with the same number."""
    yield from (COMMENT, CHIMERAX.format(file=file))
    by_chain = defaultdict(list)
    for residue, probability in called:
        by_chain[residue.id.chain].append((residue.id, probability))
    for chain, sites in by_chain.items():
        numbers = ",".join(f"{r.number}{r.code * r.code.isalpha()}" for r, _ in sites)
        # In the usual /A form, a hyphen would mean a range of chains.
        named = f' & ::chain_id=="{chain}"' * bool(re.fullmatch(r"[\w.-]+", chain))
        least = min(probability for _, probability in sites) - 0.006
        yield f"show last-opened{named} & :{numbers} & @@bfactor>={least:.3f} atoms"
