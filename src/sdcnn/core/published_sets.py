"""The published sets of labelled chains, and what each must hold."""

from dataclasses import dataclass, replace

from sdcnn.core import ligbind
from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.layouts import parse_labelled, read_labelled

ARCHIVE = "s-dcnn/dataset.rar"
LIGBIND = "LIGBIND-"


@dataclass(frozen=True)
class PublishedSet:
    source: str
    chains: int
    member: str = ""
    residues: tuple[int, int] | None = None
    """Binding and non-binding."""
    ligand: str = "ATP"


PUBLISHED_SETS = {
    "ATP-388": PublishedSet(ARCHIVE, 388, "ATP-388.txt", (5657, 142086)),
    "ATP-41": PublishedSet(ARCHIVE, 41, "ATP-41.txt", (681, 14152)),
    "ATP-260": PublishedSet(ARCHIVE, 260, "ATP-260.txt", (3519, 92646)),
    "ATP-29": PublishedSet(ARCHIVE, 29, "ATP-29.txt", (375, 11349)),
    "ATP-221": PublishedSet(ARCHIVE, 221, "ATP_221.txt", (3021, 72334)),
    "ATP-50": PublishedSet(ARCHIVE, 50, "ATP_50.txt", (647, 16639)),
    "ATP-549": PublishedSet("atp-pred/ATP549.txt", 549),
    "ATP-347": PublishedSet("gpsite/ATP_train.txt", 347),
    "ADP-321": PublishedSet("atp-pred/ADP_train.txt", 321, ligand="ADP"),
    "AMP-140": PublishedSet("atp-pred/AMP_train.txt", 140, ligand="AMP"),
    "GDP-105": PublishedSet("atp-pred/GDP_train.txt", 105, ligand="GDP"),
    "GTP-56": PublishedSet("atp-pred/GTP_train.txt", 56, ligand="GTP"),
}
SETS_IN_BRIEF = f"{', '.join(PUBLISHED_SETS)}, or {LIGBIND} and a ligand, as in {LIGBIND}NAD"
PUBLISHED_SETS |= {
    f"{LIGBIND}{code}": PublishedSet(f"ligbind/{ligbind.file_name(code)}", chains, ligand=code)
    for code, (chains, _) in ligbind.FILES.items()
}


def read_published(name: str, source_file: StrPath) -> list[Chain]:
    """Read a set from its source file, and check its counts."""
    expected = PUBLISHED_SETS[name]
    if expected.member:
        from rars import RarFile

        text = RarFile(str(source_file)).read(f"dataset/{expected.member}").decode()
        chains = parse_labelled(
            expected.member, enumerate(text.splitlines(), 1), {expected.ligand: ()}
        )
    elif name.startswith(LIGBIND):
        chains = ligbind.read_ligbind(source_file, expected.ligand)
    else:
        chains = read_labelled(source_file, expected.ligand)
    residues = tuple(map("".join(chain.labels[expected.ligand] for chain in chains).count, "10"))
    if len(chains) != expected.chains or expected.residues not in (None, residues):
        raise InputError(
            f"{source_file}: {name} has {len(chains)} chains and {residues} binding and "
            f"non-binding residues, not the published counts. Delete the file and run again."
        )
    # The other nucleotides' files write selenomethionine as U.
    return chains if expected.ligand == "ATP" else read_u_as("M", chains)


def published_chains(name: str, source_file: StrPath, ligand: str) -> list[Chain]:
    """With its labels taken as those of `ligand`, which its own may be an analogue of."""
    own = PUBLISHED_SETS[name].ligand
    return [replace(c, labels={ligand: c.labels[own]}) for c in read_published(name, source_file)]


def read_u_as(letter: str, chains: list[Chain]) -> list[Chain]:
    return [replace(chain, sequence=chain.sequence.replace("U", letter)) for chain in chains]


def with_set_in_ids(name: str, chains: list[Chain]) -> list[Chain]:
    """Sets reuse ids, so in a pool each chain's id starts with its set's name."""
    return [replace(chain, id=f"{name}:{chain.id}") for chain in chains]


def set_of(pooled_id: str) -> str:
    return pooled_id.partition(":")[0]
