import math
from collections import Counter

import numpy as np
import pytest
from imblearn.over_sampling import SMOTE

from sdcnn.core.chains import AMINO_ACIDS, UNNAMED, Chain, joined_labels
from sdcnn.core.published_sets import ARCHIVE, read_published
from sdcnn.core.synthetic import synthetic_chains
from sdcnn.inference.paper_features import ENERGY_GROUPS, FeatureTables, chain_windows, make_windows
from sdcnn.methods.paper.resampling import resample
from sdcnn.study.residue_statistics import angle_differences, propensity_table, window_enrichment

CHAINS = [*synthetic_chains(3, 0), Chain("short", "GXK", {UNNAMED: "100"})]
RNG = np.random.default_rng(0)
TRACKS = {
    chain.id: np.c_[RNG.integers(3, size=n), RNG.random(n), RNG.uniform(-180, 180, (n, 2))]
    for chain in CHAINS
    for n in [len(chain.sequence)]
}
SIZES = [21, 4, 5, 4, 4, 5]


def plain_window(chain, centre):
    """The seven tracks' classes, written out residue by residue from the method page."""
    for position in range(centre - 8, centre + 9):
        if not 0 <= position < len(chain.sequence):
            yield [20, 3, 4, 3, 3, 4, 6]
            continue
        ss3, rsa, phi, psi = TRACKS[chain.id][position]
        letter, energy, hydropathy = (
            next((n for n, g in enumerate(groups) if chain.sequence[position] in g), len(groups))
            for groups in (
                AMINO_ACIDS,
                ["GISTV", "CHM", "FKNRWY", "ADELPQ"],
                ["RDENQKH", "LIVAMF", "STYW", "P", "G", "C"],
            )
        )
        bins = [sum(rsa > e for e in (0.2, 0.45, 0.6)), sum(phi >= e for e in (-90, -60))]
        yield [letter, int(ss3), *bins, sum(psi >= e for e in (-60, 0)), energy, hydropathy]


def plain_row(window, positives, negatives):
    def p(sample, position, track, kind):
        n, total = sum(w[position][track] == kind for w in sample), len(sample)
        return (n + math.sqrt(total) / SIZES[track]) / (total + math.sqrt(total))

    row = [sum(r[t] == kind for r in window) for t, q in enumerate(SIZES) for kind in range(q)]
    for track in range(6):
        for position, residue in enumerate(window):
            for sample in (positives, negatives):
                background = sum(p(sample, i, track, residue[track]) for i in range(17))
                row.append(math.log(p(sample, position, track, residue[track]) / background))
    row.append(-sum(n / 17 * math.log2(n / 17) for n in Counter(r[6] for r in window).values()))
    centres = [[w[8][0] for w in sample if w[8][0] != 20] for sample in (positives, negatives)]
    same = [side.count(window[8][0]) for side in centres]
    shares = [len(side) / sum(map(len, centres)) for side in centres]
    return row + [n / sum(same) / s if sum(same) else 1 for n, s in zip(same, shares, strict=True)]


@pytest.fixture(scope="module")
def fitted():
    windows = chain_windows(CHAINS, TRACKS)
    return FeatureTables.fit(windows, joined_labels(CHAINS, UNNAMED)), windows


@pytest.mark.parametrize("residue", [0, 40, -4, -3, -2])
def test_all_250_features_equal_a_plain_reading_of_the_equations(fitted, residue):
    plain = [list(plain_window(c, n)) for c in CHAINS for n in range(len(c.sequence))]
    labels = "".join(chain.labels[UNNAMED] for chain in CHAINS)
    sides = ([w for w, label in zip(plain, labels, strict=True) if label == side] for side in "10")
    expected = plain_row(plain[residue], *sides)
    np.testing.assert_allclose(fitted[0].rows(fitted[1])[residue], expected, rtol=1e-5)


@pytest.mark.parametrize(("groups", "width"), [("B", 133), ("PP", 76), ("E", 39), ("F", 2)])
def test_group_widths(fitted, groups, width):
    assert fitted[0].rows(fitted[1], [groups]).shape[1] == width


def test_values_on_bin_edges():
    rsa, phi = [0, 0.2, 0.45, 0.6, 1, np.nan], [-180, -90, -60.1, -60, 180, np.nan]
    windows = make_windows(["AAAAAA"], [np.c_[np.zeros(6), rsa, phi, [-61, -60, -1, 0, 1, np.nan]]])
    assert windows["rsa"][:, 8].tolist() == [0, 0, 1, 2, 3, 4]
    assert windows["phi"][:, 8].tolist() == windows["psi"][:, 8].tolist() == [0, 1, 1, 2, 2, 3]


def test_balancing(fitted):
    rows, labels = fitted[0].rows(fitted[1]), joined_labels(CHAINS, UNNAMED)
    expected = SMOTE(random_state=3).fit_resample(rows, labels)
    for ours, theirs in zip(resample(rows, labels, "smote", 3), expected, strict=True):
        np.testing.assert_array_equal(ours, theirs)
    first, second = (resample(rows, labels, "rus", seed)[0] for seed in (0, 1))
    assert len(first) == 2 * labels.sum()
    assert not np.array_equal(first, second)


def test_blocks_of_blends_differ_and_lie_between_binding_rows(monkeypatch):
    monkeypatch.setattr("sdcnn.methods.paper.resampling.BLENDS_AT_ONCE", 7)
    labels = np.arange(60) < 10
    rows = np.random.default_rng(0).random((60, 4)) + 5 * labels[:, None]
    more, more_labels = resample(rows.astype(np.float16), labels, "smote", 0)
    assert (more.dtype, np.bincount(more_labels).tolist()) == (np.float16, [50, 50])
    assert len(np.unique(more[60:], axis=0)) == 40
    assert 5 <= more[60:].min() < more[60:].max() <= 6


def test_angle_differences():
    tracks = {"a": np.c_[np.zeros((4, 2)), [-170, -170, 10, np.nan], np.zeros(4)]}
    differences = angle_differences([Chain("a", "AAAA", {UNNAMED: "1000"})], UNNAMED, tracks, "phi")
    assert {n: d for n, d in enumerate(differences) if d} == {0: 0.5, 12: -0.5}


@pytest.fixture(scope="module")
def atp289(shared):
    archive = shared(f"data/{ARCHIVE}")
    return read_published("ATP-260", archive) + read_published("ATP-29", archive)


def test_figure_3_has_the_papers_seven_amino_acids(atp289):
    top = propensity_table(atp289, "ATP")["binding"][:7].round(2)
    assert "".join(top.index) == "GRKHTDS"
    assert top.tolist() == [1.93, 1.52, 1.45, 1.44, 1.31, 1.29, 1.28]


def test_figure_2_gives_the_papers_energy_groups(atp289):
    enrichment = window_enrichment(atp289, "ATP")
    order = "".join(enrichment.index)
    assert order == "GTVSI" + "MHC" + "FNWYKR" + "DAPLQE"
    assert set(enrichment.index[enrichment > 0]) == set(ENERGY_GROUPS[0] + ENERGY_GROUPS[1])
