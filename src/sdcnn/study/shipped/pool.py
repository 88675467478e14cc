"""All the binding data as one training set, with the test set's relatives kept out."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sdcnn.core.alignments import search_all
from sdcnn.core.chains import Chain
from sdcnn.core.parallel import Mapper
from sdcnn.core.published_sets import with_set_in_ids
from sdcnn.study.datasets import read_set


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


def pool_chains(
    settings: Mapping[str, Any], ligand: str, files: Mapping[str, str], mapper: Mapper
) -> dict[str, list[Chain]]:
    """The `train`, `test` and `dropped` chains, and the `baseline`: `train`'s part in one set.

    A sequence that is repeated for a ligand keeps its first set's labels.
    """

    def read(name: str, its_ligand: str) -> list[Chain]:
        return with_set_in_ids(
            Path(name).name, read_set([name], [files[name]], its_ligand, [its_ligand])
        )

    distinct: dict[tuple[str, str], Chain] = {}
    for its_ligand in [ligand, *sorted(settings["pool"].keys() - {ligand})]:
        for name in settings["pool"][its_ligand]:
            for chain in read(name, its_ligand):
                distinct.setdefault((chain.sequence, its_ligand), chain)
    pooled, test = list(distinct.values()), read(settings["test"], ligand)
    sequences, held_out = ([chain.sequence for chain in part] for part in (pooled, test))
    related = relatives(sequences, held_out, settings["family_identity"], mapper)
    train = [chain for number, chain in enumerate(pooled) if number not in related]
    first_set = f"{Path(settings['pool'][ligand][0]).name}:"
    return {
        "train": train,
        "test": test,
        "dropped": [pooled[number] for number in sorted(related)],
        "baseline": [chain for chain in train if chain.id.startswith(first_set)],
    }
