"""A whole fold of S-DCNN by our trainer, beside stock Keras at its best, on one core.

Each run is a process of its own, and its time covers building, compiling, every epoch and the
validation after each. The rows are random, and as many as ATP-260's fold has after SMOTE.
"""

import argparse
import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from repeated import interleaved, with_ratios

from sdcnn.study.publishing import hardware

ROWS, VALIDATION_ROWS = 133_000, 7_700
SETTINGS = {"layers": 3, "filters": 16, "batch": 32, "learning_rate": 0.001, "seed": 0}


def data(count):
    rows = np.random.default_rng(count).standard_normal((count, 250), np.float32)
    return rows, rows[:, :9].sum(axis=1) > 0


def stock(jit_compile, steps):
    from sdcnn.methods.paper.network import build_network
    from sdcnn.methods.tensorflow_setup import keras

    network = build_network(250, SETTINGS["layers"], SETTINGS["filters"])
    optimizer = keras.optimizers.Adam(SETTINGS["learning_rate"])
    loss = keras.losses.BinaryCrossentropy(from_logits=True)
    network.compile(optimizer, loss, jit_compile=jit_compile, steps_per_execution=steps)
    return network


def batches(count, size):
    """With the autotuner, which Keras turns on for plain arrays, each `fit` also sits idle."""
    from sdcnn.methods.tensorflow_setup import tf

    (rows, labels), options = data(count), tf.data.Options()
    options.autotune.enabled = False
    shuffled = tf.data.Dataset.from_tensor_slices((rows[..., None], labels)).shuffle(count)
    return shuffled.batch(size, drop_remainder=True).with_options(options)


def fit(network, count, epochs, checked=VALIDATION_ROWS):
    rows, unseen = batches(count, SETTINGS["batch"]), batches(checked, 256)
    network.fit(rows, epochs=epochs, verbose=0, validation_data=unseen, shuffle=False)


def best_options():
    """Of those that Keras documents for speed, once compiled."""
    seconds = {}
    for options in itertools.product((False, True), (1, 32, 256)):
        fit(network := stock(*options), 8192, 1, 512)
        start = time.perf_counter()
        fit(network, 8192, 1, 512)
        seconds[options] = time.perf_counter() - start
    print(seconds)
    return min(seconds, key=seconds.get)


def one_fold(epochs, options):
    from sdcnn.methods.paper.training import train_network

    start = time.perf_counter()
    if options:
        fit(stock(bool(options[0]), options[1]), ROWS, epochs)
    else:
        settings = SETTINGS | {"max_epochs": epochs, "patience": epochs}
        rows, labels = data(ROWS)
        train_network((rows.astype(np.float16), labels), data(VALIDATION_ROWS), settings)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=7, help="about what early stopping gives")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--fold", type=int, nargs="*", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    if arguments.fold is not None:
        return print(one_fold(arguments.epochs, arguments.fold))
    jit_compile, steps = best_options()
    name = f"stock Keras, jit_compile={jit_compile}, steps_per_execution={steps}"
    command = [sys.executable, __file__, "--epochs", str(arguments.epochs), "--fold"]
    commands = {name: [*command, str(int(jit_compile)), str(steps)], "sdcnn": command}
    runs = interleaved(commands, lambda c: float(subprocess.check_output(c)), arguments.repeats)
    table = with_ratios(runs, [name]).assign(epochs=arguments.epochs, hardware=hardware())
    table.to_csv(Path(__file__).parent / "results/train_speed.tsv", sep="\t")
    print(table.to_string())


if __name__ == "__main__":
    main()
