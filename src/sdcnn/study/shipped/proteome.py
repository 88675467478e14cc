"""The whole proteins and decoys from which a model learns whether a site is real."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sdcnn.core.chains import AMINO_ACIDS
from sdcnn.core.files import StrPath
from sdcnn.inputs.user_files import Inputs

DECOY = "decoy"
DECOY_LENGTHS = (120, 400)
WALKER_A = ("G", "", "", "", "", "G", "K", "ST")
"""The letters that each place may take, where that is not any."""


def decoys(count: int, background: str, rng: np.random.Generator) -> list[str]:
    shares = np.array([background.count(letter) for letter in AMINO_ACIDS], float)
    made = []
    for length in rng.integers(*DECOY_LENGTHS, count):
        letters = rng.choice(list(AMINO_ACIDS), length, p=shares / shares.sum())
        for place, allowed in enumerate(WALKER_A, int(rng.integers(5, length - 20))):
            letters[place] = rng.choice(list(allowed or letters[place]))
        made.append("".join(letters))
    return made


def read_annotated(labels: StrPath, fasta: StrPath | None) -> pd.DataFrame:
    table = pd.read_csv(labels, sep="\t").rename(columns={"accession": "id", "binds_atp": "atp"})
    if fasta:
        table["sequence"] = table["id"].map(
            {p.id.split("|")[1]: p.sequence for p in Inputs([fasta])}
        )
    return table.assign(organism=table.get("organism", "the proteome"))


def draw_proteins(table: pd.DataFrame, settings: Mapping[str, Any], seed: int) -> pd.DataFrame:
    """Every annotated binder, a share of the others, and decoys. A ligand's NaN is unknown.

    `weight` is how many proteins of the table a row stands for.
    """
    ligands: Sequence[str] = settings["ligands"]
    table = table.rename(columns={ligand.lower(): ligand for ligand in ligands}).drop_duplicates(
        "sequence"
    )
    table = table.reindex(columns=["id", "organism", *ligands, "sequence"])
    rng, share = np.random.default_rng(seed), settings["other_proteins_share"]
    binds = (table[list(ligands)] == 1).any(axis=1)
    drawn = table.assign(weight=np.where(binds, 1, 1 / share))[
        binds | (rng.random(len(table)) < share)
    ]
    made = pd.DataFrame(
        {"id": f"{DECOY}{n}", "organism": DECOY, "sequence": sequence, "weight": 1.0}
        | dict.fromkeys(ligands, 0)
        for n, sequence in enumerate(decoys(settings["decoys"], "".join(table["sequence"]), rng))
    )
    return pd.concat([drawn, made], ignore_index=True)
