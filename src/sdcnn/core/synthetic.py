"""Synthetic chains with planted motifs, for the demo and the tests."""

from collections.abc import Iterable

import numpy as np

from sdcnn.core.chains import AMINO_ACIDS, UNNAMED, Chain

MOTIFS = ("GxxGxGKST", "HRDLKPxN")
"""The capitals bind, and x is any residue."""


def synthetic_chains(count: int, seed: int) -> list[Chain]:
    """Random sequences of 70 to 100 residues, each with one motif."""
    rng = np.random.default_rng(seed)
    chains = []
    for number in range(count):
        letters = rng.choice(list(AMINO_ACIDS), rng.integers(70, 101))
        labels = np.full(len(letters), "0")
        motif = MOTIFS[number % len(MOTIFS)]
        for position, letter in enumerate(motif, int(rng.integers(len(letters) - len(motif)))):
            if letter != "x":
                letters[position], labels[position] = letter, "1"
        name = f"synthetic_{number + 1}"
        chains.append(Chain(name, "".join(letters), {UNNAMED: "".join(labels)}))
    return chains


def as_text(chains: Iterable[Chain]) -> str:
    return "".join(f">{c.id}\n{c.sequence}\n{c.labels[UNNAMED]}\n" for c in chains)
