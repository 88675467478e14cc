"""The first pass's gate, on numbers worked out independently."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from sdcnn.core.chains import Chain
from sdcnn.study.shipped.calls import HeldOutCalls
from sdcnn.study.shipped.gates import Gates
from sdcnn.study.shipped.subjects import PDB


def gates_of(chains, binders, others):
    """Each is the first pass's chances, by fold. To the full model, the others' sites score 0.5,
    which sets the cutoff, and the rest 0.9."""
    table = pd.DataFrame(
        {"organism": organism, "ATP": binds, "fold": fold, "chance": chance}
        for organism, binds, folds in [(PDB, 1, chains), ("O", 1, binders), ("O", 0, others)]
        for fold, chances in enumerate(folds)
        for chance in chances
    ).assign(sequence="GK", weight=1.0)
    subjects = SimpleNamespace(
        table=table,
        judge_folds=table["fold"],
        usable=table.index,
        ligands=["ATP"],
        train=[Chain(f"c{n}", "GK", {"ATP": "01"}) for n in range(sum(map(len, chains)))],
        threshold=lambda _: 0.5,
    )
    sites = [(n, np.array([1]), 0.9 if binds else 0.5) for n, binds in table["ATP"].items()]
    calls = HeldOutCalls(subjects, {"ATP": sites}, pd.DataFrame())
    return Gates(calls, pd.DataFrame({"ATP": table["chance"]}))


CHAINS = [[0.02, 0.03, *[0.8] * 148], [0.05, *[0.8] * 149]]
LIKELY = [[0.8], [0.8]]
OTHERS = [[0.01], [0.2]]


@pytest.mark.parametrize(
    ("chains", "binders", "gate"),
    [(CHAINS, LIKELY, 0.03), (CHAINS, [[0.015], [0.8]], 0.015), (LIKELY, LIKELY, 0.5)],
    ids=["one chain of 300", "no protein of two", "not past the cutoff"],
)
def test_the_gate_stops_at_most_one_in_200_of_those_with_a_site(chains, binders, gate):
    assert gates_of(chains, binders, OTHERS).gate() == pytest.approx(gate)


def test_the_costs_are_those_of_gates_chosen_without_each_fold():
    """Fold 0 meets a gate of 0.05, and loses two chains. Fold 1 meets 0.02, and loses none."""
    right, blind = ({n: {"ATP": np.array([0, score])} for n in range(300)} for score in (1, 0))
    costs = gates_of(CHAINS, LIKELY, OTHERS).costs(right, blind)
    assert costs["chains_losing_a_site"] == pytest.approx(2 / 300)
    assert (costs["proteins_losing_a_site"], costs["residues_stopped"]) == (0, 1 / 4)
    # TP 298, FN 2, TN 300 and FP 0.
    assert costs["mcc_lost"] == costs["default_mcc_lost"] == pytest.approx(1 - (298 / 302) ** 0.5)
