"""All the binding data as one training set, with the test set's relatives kept out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from typing import Any

from sdcnn.core.alignments import search_all
from sdcnn.core.chains import Chain, labelled_for
from sdcnn.core.parallel import Mapper
from sdcnn.core.published_sets import with_set_in_ids
from sdcnn.study.datasets import read_set

WORD = 8
"""Residues in a row that two unrelated chains are very unlikely to share."""


def relatives(
    chains: Sequence[str], held_out: Sequence[str], identity: float, mapper: Mapper
) -> set[int]:
    """The numbers of the `chains` related to any of `held_out`, searching in both directions."""
    forward = search_all(held_out, chains, mapper)
    backward = search_all(chains, held_out, mapper)
    found = {hit.target for hits in forward for hit in hits if hit.is_relative(identity)}
    return found | {
        n for n, hits in enumerate(backward) if any(h.is_relative(identity) for h in hits)
    }


def _words(sequence: str) -> set[str]:
    return {sequence[n : n + WORD] for n in range(len(sequence) - WORD + 1)}


def _distinct(
    whole: Iterable[Chain], added: Iterable[Chain], reported: Collection[str]
) -> list[Chain]:
    """One chain a sequence. An added one goes if half of it is already known for its ligand.

    A ligand that is not reported is not worth embedding a protein twice, so any other's counts.
    """
    chains: dict[str, Chain] = {}
    seen: defaultdict[str, set[str]] = defaultdict(set)
    for chain, may_go in [*zip(whole, repeat(False)), *zip(added, repeat(True))]:
        (ligand,), words = chain.labels, _words(chain.sequence)
        rivals = [seen[ligand]] if ligand in reported else seen.values()
        if may_go and any(2 * len(words & known) >= len(chain.sequence) for known in rivals):
            continue
        seen[ligand] |= words
        first = chains.setdefault(chain.sequence, chain)
        chains[chain.sequence] = replace(first, labels={**chain.labels, **first.labels})
    return list(chains.values())


def pool_chains(
    settings: Mapping[str, Any], files: Mapping[str, str], mapper: Mapper
) -> dict[str, list[Chain]]:
    """The `train`, `test` and `dropped` chains, and the `baseline`: `train` without the added."""
    reported = settings["ligands"]

    def read(name: str, ligand: str) -> list[Chain]:
        return with_set_in_ids(Path(name).name, read_set([name], [files[name]], {ligand: [ligand]}))

    def read_all(sets: Mapping[str, Sequence[str]]) -> list[Chain]:
        ligands = [*(name for name in reported if name in sets), *sorted(sets.keys() - {*reported})]
        return [c for ligand in ligands for name in sets[ligand] for c in read(name, ligand)]

    whole, test = read_all(settings["pool"]), read(settings["test"], reported[0])
    pooled = _distinct(whole, read_all(settings["added"]), reported)
    sequences, held_out = ([chain.sequence for chain in part] for part in (pooled, test))
    related = relatives(sequences, held_out, settings["family_identity"], mapper)
    train = [chain for number, chain in enumerate(pooled) if number not in related]
    first_ids = {chain.id for chain in labelled_for(reported[0], whole)}
    return {
        "train": train,
        "test": test,
        "dropped": [pooled[number] for number in sorted(related)],
        "baseline": [
            replace(chain, labels={reported[0]: chain.labels[reported[0]]})
            for chain in train
            if chain.id in first_ids
        ],
    }
