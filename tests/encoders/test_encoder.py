import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sdcnn.core.parallel import thread_mapper
from sdcnn.encoders import graph
from sdcnn.encoders.cache import cached_graph
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.encoders.encoder import Encoder
from sdcnn.encoders.filling import fill
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.encoders.tokens import windows

TINY = EncoderSpec("35M", (1,))


@given(st.integers(0, 1000))
def test_no_pair_of_products_can_overflow_16_bits(seed):
    matrix = np.random.default_rng(seed).uniform(-1, 1, (64, 8)).astype(np.float32)
    rounded, step = graph.quantised(matrix)
    assert 255 * np.abs(rounded[::2].astype(int) + rounded[1::2]).max() < 2**15
    assert (np.abs(rounded * step - matrix) <= 0.501 * step).all()


@pytest.mark.parametrize("int8", [False, True])
def test_features_match_transformers(root, int8):
    reference = np.load(root / "tests/fixtures/esm_reference.npz")
    (ours,) = Encoder(EncoderSpec("35M", (8, 10, 12), int8)).embed_all([str(reference["sequence"])])
    ours, expected = ours.astype(float), reference["features"].astype(float)
    if int8:
        error = (ours - expected) / expected.std(axis=0)
        assert np.sqrt(np.mean(error**2)) < 0.12
    else:
        np.testing.assert_allclose(ours, expected, atol=2e-3, rtol=2e-3)


@given(st.integers(1, 100_000))
def test_windows_keep_each_residue_once_and_away_from_their_edges(length):
    kept = [range(length)[window][part] for window, part in windows(length)]
    assert [position for part in kept for position in part] == list(range(length))
    assert all(part.start >= 128 for _, part in windows(length)[1:])
    assert all(part.stop <= w.stop - w.start - 128 for w, part in windows(length)[:-1])
    assert all(w.stop - w.start <= 1022 for w, _ in windows(length))


def test_features_depend_on_neither_threads_nor_neighbours(kinase):
    encoder, long = Encoder(TINY), kinase * 6 + "J"
    with thread_mapper(2) as mapper:
        together = list(encoder.embed_all(["M", long, kinase], mapper))
    assert [len(features) for features in together] == [1, len(long), len(kinase)]
    np.testing.assert_array_equal(together[1], next(encoder.embed_all([long])))


def test_each_distinct_sequence_is_embedded_once(tmp_path):
    store = EmbeddingStore(tmp_path)
    assert fill(store, TINY, ["MKV", "GGW", "MKV"], 2) == 2
    assert fill(store, TINY, ["MKV", "HHH"], 2) == 1
    assert (store["GGW"].shape, store["GGW"].dtype) == ((3, 480), np.float16)


def test_an_interrupted_conversion_leaves_no_broken_cache(tmp_path, monkeypatch):
    def interrupted(_weights, _spec, graph_file):
        graph_file.write_text("half")
        raise KeyboardInterrupt

    monkeypatch.setenv("SDCNN_CACHE", str(tmp_path))
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(graph, "write_graph", interrupted)
        cached_graph(TINY)
    assert next(Encoder(TINY).embed_all(["MKV"])).shape == (3, 480)


def test_two_first_uses_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("SDCNN_CACHE", str(tmp_path))
    code = "from sdcnn.encoders.encoder import *; Encoder(EncoderSpec('35M', (1,)))"
    runs = [subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE) for _ in "ab"]
    assert [(run.communicate(), run.returncode)[1] for run in runs] == [0, 0]


@pytest.mark.parametrize("name", ["weights.bin", "graph.onnx"])
def test_a_damaged_or_incomplete_cache_is_made_again(tmp_path, monkeypatch, name):
    monkeypatch.setenv("SDCNN_CACHE", str(tmp_path))
    file = cached_graph(TINY).with_name(name)
    sound = file.read_bytes()
    file.write_bytes(sound[:-200] + bytes(100) + sound[-100:])
    Encoder(TINY)
    assert file.read_bytes() == sound
    file.unlink()
    cached_graph(TINY)
    assert file.read_bytes() == sound
