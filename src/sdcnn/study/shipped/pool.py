"""All the published binding data as one training set, with ATP-41 kept out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sdcnn.core.alignments import search_all
from sdcnn.core.chains import Chain
from sdcnn.core.files import StrPath
from sdcnn.core.parallel import Mapper
from sdcnn.core.published_sets import PUBLISHED_SETS, read_published

TEST_SET, BASELINE_SET = "ATP-41", "ATP-388"
RELATED = 0.4
"""Identity, over half of the shorter chain."""


def named_chains(name: str, source_file: StrPath) -> list[Chain]:
    """Sets reuse ids, so each chain's id starts with its set's name."""
    ligand = PUBLISHED_SETS[name].extra_ligand
    return [
        replace(chain, id=f"{name}:{chain.id}", extra_ligand=ligand)
        for chain in read_published(name, source_file)
    ]


def relatives(chains: Sequence[str], held_out: Sequence[str], mapper: Mapper) -> set[int]:
    """The numbers of the `chains` related to any of `held_out`, searching in both directions."""
    forward = search_all(held_out, chains, mapper)
    backward = search_all(chains, held_out, mapper)
    found = {hit.target for hits in forward for hit in hits if hit.is_relative(RELATED)}
    return found | {
        n for n, hits in enumerate(backward) if any(h.is_relative(RELATED) for h in hits)
    }


def pool_chains(
    source_files: Mapping[str, StrPath], mapper: Mapper
) -> tuple[list[Chain], list[Chain], list[Chain]]:
    """Training, test and dropped chains. A repeated sequence keeps its first set's labels."""
    sets = {
        name: named_chains(name, source_files[published.source])
        for name, published in PUBLISHED_SETS.items()
    }
    test = sets.pop(TEST_SET)
    distinct: dict[tuple[str, str], Chain] = {}
    for chains in sets.values():
        for chain in chains:
            distinct.setdefault((chain.sequence, chain.extra_ligand), chain)
    pooled = list(distinct.values())
    related = relatives([c.sequence for c in pooled], [c.sequence for c in test], mapper)
    kept = [chain for number, chain in enumerate(pooled) if number not in related]
    return kept, test, [pooled[number] for number in sorted(related)]


def baseline_chains(chains: Sequence[Chain]) -> list[Chain]:
    return [chain for chain in chains if chain.id.startswith(f"{BASELINE_SET}:")]
