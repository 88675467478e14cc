import numpy as np
import pytest

from sdcnn.inference.paper_network import PaperNetwork
from sdcnn.methods.paper.fused import training_logits
from sdcnn.methods.paper.network import Scorer, build_network
from sdcnn.methods.paper.training import Trainer, cross_entropy, measure_statistics
from sdcnn.methods.stopping import train_until_stalled
from sdcnn.methods.tensorflow_setup import keras, tf


def test_parameter_counts_are_the_authors():
    assert [build_network(250, 3, 16, n).count_params() for n in (2, 1)] == [33_730, 33_697]


def stock_logits(network, rows, masks):
    x, masks = rows[..., None], iter(masks)
    for layer in network.layers:
        is_dropout = isinstance(layer, keras.layers.Dropout)
        x = x * next(masks) if is_dropout else layer(x, training=True)
    return x


@pytest.mark.parametrize(
    "shape", [(250, 3, 16, 32), (133, 2, 4, 5), (250, 6, 8, 8), (135, 1, 3, 2)]
)
def test_fused_pass_has_the_stock_outputs_gradients_and_statistics(shape):
    width, layers, filters, batch = shape
    rng, network = np.random.default_rng(0), build_network(width, layers, filters)
    # Random scales include negative ones, which turn the pooled maximum into a minimum.
    weights = [rng.normal(0, 0.3, w.shape).astype("f") for w in network.get_weights()]
    rows = tf.constant(rng.normal(-2, 3, (batch, width)), tf.float32)
    labels = tf.constant(rng.integers(2, size=batch), tf.float32)
    masks = [((rng.random((batch, units)) > 0.2) / 0.8).astype("f") for units in (64, 32)]
    results = []
    for logits_of in (stock_logits, training_logits):
        network.set_weights(weights)
        with tf.GradientTape() as tape:
            logits = logits_of(network, rows, masks)
            loss = cross_entropy(labels, logits)
        variables = [variable.value for variable in network.trainable_variables]
        gradients = tape.gradient(loss, variables, unconnected_gradients="zero")
        results.append([logits, *gradients, *network.get_weights()])
    assert np.abs(results[0][1]).max() > 1e-5
    for stock, fused in zip(*results, strict=True):
        np.testing.assert_allclose(fused, stock, rtol=2e-3, atol=2e-5)


def test_compiled_epoch_equals_keras_fit_and_survives_saving(monkeypatch):
    for module in ("network", "training"):
        monkeypatch.setattr(f"sdcnn.methods.paper.{module}.DROPOUT", 0.0)
    rows = np.random.default_rng(0).normal(size=(16, 40)).astype("f")
    labels = rows[:, 0] > 0
    ours, stock = build_network(40, 2, 4), build_network(40, 2, 4)
    stock.set_weights(ours.get_weights())
    stock.compile(keras.optimizers.Adam(0.001), keras.losses.BinaryCrossentropy(from_logits=True))
    expected = stock.fit(rows[..., None], labels, batch_size=16, epochs=5, verbose=0).history
    trainer = Trainer(ours, (rows, labels), 16, 0.001, 0)
    assert [trainer.run_epoch() for _ in range(5)] == pytest.approx(expected["loss"], rel=1e-3)
    reloaded = PaperNetwork(Scorer(ours).to_arrays(2.0, -1.0))
    calibrated = tf.sigmoid(2 * ours(rows[..., None]) - 1)[:, 0]
    np.testing.assert_allclose(reloaded(rows), calibrated, rtol=1e-4)


def test_an_epoch_in_parts_sees_each_row_once(monkeypatch):
    monkeypatch.setattr("sdcnn.methods.paper.training.ROWS_AT_ONCE", 20)
    rows, parts = np.arange(50, dtype="f")[:, None].repeat(40, axis=1), []
    trainer = Trainer(build_network(40, 2, 4), (rows, np.arange(50) < 9), 4, 0.001, 0)
    trainer._compiled = lambda part, labels, _: parts.append((part[..., 0], labels)) or 4
    assert trainer.run_epoch() == 1
    numbers, labels = np.stack(parts, axis=1)
    assert (numbers.shape, len(np.unique(numbers))) == ((3, 4, 4), 48)
    np.testing.assert_array_equal(labels, numbers < 9)


def test_early_stopping_restores_the_best_epoch():
    epochs = iter(
        [(0, score, name) for score, name in zip([1, 3, 2, 3, 1, 9], "abcdef", strict=True)]
    )
    assert train_until_stalled(lambda: next(epochs), 60, 3) == "b"
    assert next(epochs)[2] == "f"


@pytest.mark.parametrize("shape", [(250, 3, 16), (133, 2, 4), (250, 6, 8), (135, 1, 3)])
def test_the_numpy_network_equals_the_keras_one(shape):
    rng, network = np.random.default_rng(0), build_network(*shape)
    network.set_weights([rng.normal(0, 0.2, w.shape).astype("f") for w in network.get_weights()])
    rows = rng.normal(-2, 3, (70, shape[0])).astype("f")
    measure_statistics(network, rows)
    scorer = Scorer(network)
    assert scorer(rows).std() > 1e-3
    np.testing.assert_allclose(
        PaperNetwork(scorer.to_arrays())(rows), tf.sigmoid(scorer(rows)), atol=1e-5
    )


def test_measured_statistics_are_those_of_the_rows_under_the_present_weights():
    rows = np.random.default_rng(0).normal(5, 3, (50, 40)).astype("f")
    network = build_network(40, 2, 4)
    trained = [variable.numpy() for variable in network.trainable_variables]
    measure_statistics(network, rows)
    kernel, bias, _, _, mean, variance = network.get_weights()[:6]
    taps = np.lib.stride_tricks.sliding_window_view(np.pad(rows, ((0, 0), (1, 1))), 3, axis=1)
    convolved = taps @ kernel[:, 0] + bias
    np.testing.assert_allclose(mean, convolved.mean(axis=(0, 1)), rtol=1e-3, atol=1e-4)
    np.testing.assert_allclose(variance, convolved.var(axis=(0, 1)), rtol=1e-3)
    # So in every block, scoring these rows now normalises them as training on them would.
    scored = network(rows[..., None])
    np.testing.assert_allclose(scored, stock_logits(network, rows, [1, 1]), atol=1e-4)
    for before, variable in zip(trained, network.trainable_variables, strict=True):
        np.testing.assert_array_equal(before, variable)
