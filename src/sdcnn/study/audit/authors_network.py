"""The network as the authors' script trains it, in stock Keras."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.inference.paper_features import Rows
from sdcnn.methods.paper.network import DROPOUT, SCORING_BATCH, build_network
from sdcnn.methods.paper.training import measure_statistics
from sdcnn.methods.tensorflow_setup import keras

FASTEST_OPTIONS = {"jit_compile": False, "steps_per_execution": 32}
"""They change no step of the method. With the first block's dropout, XLA is half as fast."""


def authors_logits(
    fit: Rows, unseen: NDArray[Any], settings: Mapping[str, Any]
) -> dict[str, NDArray[Any]]:
    """After every epoch, with its `own` batch statistics and with `measured` ones.

    Keras takes their sparse cross-entropy from the logits behind the two sigmoids: a softmax.
    """
    (rows, labels), seed = fit, settings["seed"]
    keras.utils.set_random_seed(seed)
    network = build_network(rows.shape[1], settings["layers"], settings["filters"], 2, DROPOUT)
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    network.compile(keras.optimizers.Adam(settings["learning_rate"]), loss, **FASTEST_OPTIONS)
    network.fit(rows[..., None], labels.astype(int), settings["batch"], settings["max_epochs"], 2)

    def logits() -> NDArray[Any]:
        other, binding = network.predict(unseen[..., None], SCORING_BATCH, verbose=0).T
        return np.asarray(binding - other)

    own = logits()
    measure_statistics(network, rows, seed)
    return {"own": own, "measured": logits()}
