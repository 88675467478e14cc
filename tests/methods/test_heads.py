import numpy as np
import pytest

from sdcnn.core.alignments import Hit, search_all
from sdcnn.core.chains import UNNAMED, Chain
from sdcnn.inference import head
from sdcnn.inference.head import Head, forward, layer_shapes
from sdcnn.inference.member import Heads, joined_heads
from sdcnn.inference.templates import transfer
from sdcnn.methods.folds import Fold
from sdcnn.methods.heads.binding import training_examples
from sdcnn.methods.heads.crops import crop_batches
from sdcnn.methods.heads.stacking import stack_fold
from sdcnn.methods.tensorflow_setup import keras

RNG = np.random.default_rng(0)
WEIGHTS = {
    f"{layer}_{part}": RNG.normal(0, 0.1, size).astype("f")
    for layer, shape in layer_shapes(12, 1, 128).items()
    for part, size in (("kernel", shape), ("bias", shape[1]))
}


def test_training_crops_in_keras_give_the_whole_chains_outputs_in_numpy():
    embedding = RNG.normal(size=(150, 12)).astype(np.float16)
    positions = np.arange(1, 151, dtype="f")[:, None]
    ((features, present, targets),) = crop_batches(
        [("A" * 150, positions)], {"A" * 150: embedding}, RNG
    )
    outputs = forward(keras.ops, WEIGHTS, features.astype("f"), present).numpy()
    known = ~np.isnan(targets)
    assert sorted(targets[known]) == list(range(1, 151))
    expected = Head(WEIGHTS)(embedding)[targets[known].astype(int) - 1, 0]
    np.testing.assert_allclose(outputs[known], expected, atol=1e-4)


def test_a_long_chain_in_pieces_equals_it_whole(monkeypatch):
    embedding = RNG.normal(size=(100, 12))
    whole = Head(WEIGHTS)(embedding)
    monkeypatch.setattr(head, "RESIDUES_AT_ONCE", 33)
    np.testing.assert_allclose(Head(WEIGHTS)(embedding), whole, atol=1e-5)


def test_the_own_head_counts_twice_as_much_as_a_partner():
    embeddings = RNG.normal(size=(3, 9, 12))
    own, second, third = map(Head(WEIGHTS), embeddings)
    joined = Heads(joined_heads([WEIGHTS] * 3), ["ATP"])(embeddings)["ATP"][:, None]
    np.testing.assert_allclose(joined, own / 2 + second / 4 + third / 4, atol=1e-6)


def test_template_votes_are_weighted_by_score():
    pairs = np.array([[0, 1], [1, 0]])
    hits = [Hit(n, bits, 0, 0, 0, pairs) for n, bits in enumerate([60, 20, 999])]
    evidence = transfer(3, hits, {0: np.array([False, True]), 1: np.array([False, False])})
    assert evidence == pytest.approx(np.array([[0.6, 0.2], [0, 0.8], [0, 0]]))


def test_only_fit_chains_are_templates(kinase):
    def predictions(**sites):
        chains = [
            Chain(name, kinase, {UNNAMED: ("0" * at + "111").ljust(214, "0")})
            for name, at in sites.items()
        ]
        train, store = chains[:3], {kinase: np.zeros((214, 12))}
        hits = search_all([kinase] * 4, [kinase] * 3)
        return stack_fold(
            [WEIGHTS], Fold(*([c] for c in train), UNNAMED), train, chains[3:], [store], hits
        )[1][UNNAMED]

    original = predictions(fit=10, validation=10, held_out=50, test=90)
    called = original[original["probability"] >= original["threshold"]]
    assert called["position"].tolist() == [11, 12, 13] * 2
    assert original.equals(predictions(fit=10, validation=10, held_out=120, test=160))


def test_a_chain_teaches_only_the_ligands_that_it_is_labelled_for():
    both, other = Chain("a", "MK", {"GTP": "10", "ADP": "01"}), Chain("b", "MK", {"ADP": "11"})
    fold = Fold([both], [other], [], "GTP")
    assert fold.outputs == ["GTP", "ADP"]
    targets = [targets for _, targets in training_examples([both, other], fold)]
    np.testing.assert_array_equal(targets, [[[1, 0], [0, 1]], [[np.nan, 1], [np.nan, 1]]])


def test_another_ligands_chain_is_a_negative_only_for_the_exclusive_outputs():
    chains = [Chain("a", "M", {"GTP": "1"}), Chain("b", "M", {"ADP": "1"})]
    fold, unknown = Fold(chains, [], [], "ATP", ["GTP"]), np.nan
    assert fold.outputs[2:] == ["ADP", "any ligand", "ATP and no other", "GTP and no other"]
    np.testing.assert_array_equal(
        [targets[0] for _, targets in training_examples(chains, fold)],
        [[unknown, 1, unknown, 1, 0, 1], [unknown, unknown, 1, 1, unknown, unknown]],
    )
