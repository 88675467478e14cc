import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sdcnn.core.alignments import Searcher, read_hits, search_all, write_hits
from sdcnn.core.chains import UNNAMED, Chain
from sdcnn.core.errors import InputError
from sdcnn.core.synthetic import synthetic_chains
from sdcnn.methods.families import families, nearest_training_chains
from sdcnn.methods.folds import assign_folds


@given(st.integers(0, 1000), st.integers(2, 5))
def test_folds_partition_chains_and_keep_families_whole(seed, count):
    chains = [*synthetic_chains(40, seed), Chain("unbound", "MK", {UNNAMED: "00"})]
    family_of = np.unique(np.random.default_rng(seed).integers(25, size=41), return_inverse=True)[1]
    family = dict(zip((chain.id for chain in chains), family_of, strict=True))
    folds = assign_folds(chains, [UNNAMED], family_of, count, 0.1, seed, "")
    assert sorted(name for fold in folds for name in fold["held_out"]) == sorted(family)
    for fold in folds:
        roles = [{family[name] for name in names} for names in fold.values()]
        assert all(roles)
        assert sum(map(len, roles)) == len(set(family_of))
        assert sum(map(len, fold.values())) == len(chains)


def test_binding_residues_are_spread_evenly_and_the_seed_decides():
    rng = np.random.default_rng(0)
    sizes = {str(n): int(rng.integers(3, 30)) for n in range(200)}
    chains = [Chain(name, "A" * size, {UNNAMED: "1" * size}) for name, size in sizes.items()]
    one, again, other = (
        assign_folds(chains, [UNNAMED], np.arange(200), 5, 0.1, s, "") for s in (1, 1, 2)
    )
    assert one == again != other
    for role, share in (("held_out", 0.2), ("validation", 0.08)):
        loads = [sum(sizes[name] for name in fold[role]) / sum(sizes.values()) for fold in one]
        assert loads == pytest.approx([share] * 5, abs=0.005)


@given(st.integers(0, 1000))
def test_no_fold_fits_the_reserve_and_each_ligand_has_every_role(seed):
    chains = [Chain(str(n), "A", {"GTP" if n % 5 else "NAD": "1"}) for n in range(200)]
    folds = assign_folds(chains, ["GTP", "NAD"], np.arange(200), 4, 0.1, seed, "", reserve=True)
    reserve = {name for fold in folds for name in fold["validation"]}
    assert len(reserve) == pytest.approx(20, abs=1)
    assert sorted(int(name) for fold in folds for name in fold["held_out"]) == list(range(200))
    for fold in folds:
        assert reserve.isdisjoint(fold["fit"])
        assert all({int(name) % 5 == 0 for name in ids} == {True, False} for ids in fold.values())


def test_fewer_families_than_folds():
    with pytest.raises(InputError, match=r"mine\.csv: 3 families .* 5 folds"):
        assign_folds(synthetic_chains(9, 0), [UNNAMED], np.arange(9) % 3, 5, 0.1, 0, "mine.csv")


def test_alignment_pairs_skip_insertions_and_deletions(kinase):
    query = "WWWWW" + kinase[:60] + kinase[70:150] + "PPPPPP" + kinase[150:]
    (hit,) = Searcher([synthetic_chains(1, 0)[0].sequence[:20], kinase]).search(query)
    target_of = dict(hit.pairs.T.tolist())
    assert (hit.target, target_of[15], target_of[100], target_of[190]) == (1, 10, 105, 189)
    assert hit.identity > 0.97
    assert hit.coverage == pytest.approx(204 / 214, abs=0.02)


def test_a_query_searched_in_pieces_keeps_its_positions(kinase):
    filler = "".join(chain.sequence for chain in synthetic_chains(70, 0))
    best = max(Searcher([kinase]).search(filler + kinase), key=lambda hit: hit.bits)
    assert dict(best.pairs.T.tolist())[len(filler) + 50] == 50


def test_families_and_nearest_chains(kinase, tmp_path):
    mutant = "".join("A" if n % 3 == 0 else letter for n, letter in enumerate(kinase))
    sequences = [kinase, synthetic_chains(1, 0)[0].sequence, mutant]
    write_hits(search_all(sequences, sequences), tmp_path / "hits.npz")
    hits = read_hits(tmp_path / "hits.npz")
    assert families(sequences, hits, 0.3).tolist() == [0, 1, 0]
    assert families(sequences, hits, 0.9).tolist() == [0, 1, 2]
    chains = [Chain(str(n), sequence, {}) for n, sequence in enumerate(sequences)]
    nearest = nearest_training_chains(chains[:1], chains[1:], search_all(sequences[1:], [kinase]))
    assert nearest["nearest_training_chain"].tolist() == ["", "0"]
    assert nearest["identity"][1] == pytest.approx(0.7, abs=0.03)
