"""Which amino acids make one molecule, whatever a tool did with chain ids, numbers and TER.

Amino acids that are bonded in a row are a piece. A piece belongs to an earlier molecule of its
chain and segment if it is bonded into a hole in that molecule's numbers, or if it goes on where
that molecule stopped without having ended. Any other piece starts a molecule.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sdcnn.inputs.structures.residues import FirstModel, Residue

TERMINAL_OXYGENS = frozenset(("OXT", "OT1", "OT2", "OC1", "OC2"))

Molecule = list[Residue]


def _order(residue: Residue) -> tuple[int, str]:
    return (
        (residue.id.number, residue.id.code) if residue.id.place is None else (residue.id.place, "")
    )


def _pieces(model: FirstModel, amino_acids: Sequence[Residue]) -> Iterator[Molecule]:
    piece: Molecule = []
    for residue in amino_acids:
        if piece:
            last = piece[-1]
            starts_anew = _order(residue) <= _order(last) and (
                residue.section != last.section or residue.id.segment != last.id.segment
            )
            if starts_anew or residue.id.chain != last.id.chain or not model.bonded(last, residue):
                yield piece
                piece = []
        piece.append(residue)
    yield from filter(None, [piece])


def _goes_on(last: Residue, piece: Molecule) -> bool:
    """TER ends a molecule, unless the chain has a name and the numbers leave room for a loop."""
    first = piece[0]
    if _order(first) <= _order(last) or TERMINAL_OXYGENS & last.atoms.keys():
        return False
    has_room = _order(first)[0] - _order(last)[0] > 1
    if first.section != last.section:
        return bool(first.id.chain) and has_room and len(piece) > 1
    # With neither a name nor room, only the break is left to mark where the next one starts.
    if not (has_room or any(first.id[:2])) and len(piece) > 1:
        return False
    return not (_may_be_ligand(piece) and (has_room or first.letter == "X"))


def _may_be_ligand(piece: Molecule) -> bool:
    return len(piece) == 1 and piece[0].id.hetero and piece[0].id.place is None


def molecules(model: FirstModel, amino_acids: Sequence[Residue]) -> list[Molecule]:
    found: list[Molecule] = []
    latest: dict[tuple[str, str], Molecule] = {}
    numbered: defaultdict[tuple[str, str, int], list[tuple[Molecule, Residue]]] = defaultdict(list)

    def hole_for(piece: Molecule) -> tuple[Molecule, int] | None:
        first, last = piece[0], piece[-1]
        # Overlaid copies of a chain are near enough to pass for bonded, but leave no hole.
        taken = {id(molecule) for molecule, _ in numbered[*first.id[:2], first.id.number]}
        for molecule, before in numbered[*first.id[:2], first.id.number - 1]:
            if id(molecule) not in taken and model.bonded(before, first):
                return molecule, molecule.index(before) + 1
        for molecule, after in numbered[*last.id[:2], last.id.number + 1]:
            if id(molecule) not in taken and model.bonded(last, after):
                return molecule, molecule.index(after)
        return None

    for piece in _pieces(model, amino_acids):
        chain = piece[0].id[:2]
        if hole := hole_for(piece):
            molecule, place = hole
        elif chain in latest and _goes_on(latest[chain][-1], piece):
            molecule, place = latest[chain], len(latest[chain])
        else:
            found.append(molecule := [])
            place = 0
        molecule[place:place] = piece
        if len(molecule) > 1 or (chain not in latest and not _may_be_ligand(molecule)):
            latest[molecule[-1].id[:2]] = molecule
        for residue in piece:
            numbered[*residue.id[:2], residue.id.number].append((molecule, residue))
    return found
