"""Made-up structures, written as the tools that users have would write them."""

import gemmi

BACKBONE = {"N": (0, 0), "CA": (1.2, 0.85), "C": (2.45, 0), "O": (2.45, -1.23)}
STEP = 3.78


def atom(name, residue, chain, number, x, y, *, kind="ATOM", segment="", location=" ", tail=None):
    number = number if isinstance(number, str) else f"{number:4} "
    tail = f"      {segment:4} {name[0]}" if tail is None else tail
    return (
        f"{kind:6}    1  {name:3}{location}{f'{residue:>3}':4}{chain:1}{number:>5}   "
        f"{x:8.3f}{y:8.3f}{0:8.3f}  1.00 50.00{tail}"
    )


def residues(sequence, chain="A", first=1, y=0, numbers=None, names=None, **options):
    """The lines of each residue of a straight chain."""
    standard = gemmi.expand_one_letter_sequence(sequence, gemmi.ResidueKind.AA)
    numbers = numbers or range(first, first + len(sequence))
    return [
        [
            atom(
                name,
                (names or {}).get(n, standard[n]),
                chain,
                number,
                n * STEP + x,
                y + dy,
                **options,
            )
            for name, (x, dy) in BACKBONE.items()
        ]
        for n, number in enumerate(numbers)
    ]


def text(*parts):
    return "".join(f"{part}\n" if isinstance(part, str) else text(*part) for part in parts)


def seqres(sequence, chain="A"):
    names = gemmi.expand_one_letter_sequence(sequence, gemmi.ResidueKind.AA)
    return [
        f"SEQRES {n // 13 + 1:3} {chain} {len(names):4}  {' '.join(names[n : n + 13]):61}"
        for n in range(0, len(names), 13)
    ]


def as_mmcif(pdb, chains=None):
    structure = gemmi.read_pdb_string(pdb)
    structure.setup_entities()
    structure.assign_label_seq_id()
    for old, new in (chains or {}).items():
        structure.rename_chain(old, new)
    return structure.make_mmcif_document().as_string()
