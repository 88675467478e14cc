"""Times our S-DCNN trainer beside stock Keras layers under plain `fit`, on one core.

The last word printed is the ratio. Epochs alternate, so that both see the same machine.
"""

import os
import statistics
import time

import numpy as np

ROWS, BATCH, ROUNDS = 32_000, 32, 5


def main():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    from sdcnn.methods.paper.network import build_network
    from sdcnn.methods.paper.training import Trainer
    from sdcnn.methods.tensorflow_setup import keras

    rows = np.random.default_rng(0).normal(size=(ROWS, 250)).astype(np.float32)
    labels = rows[:, :9].sum(axis=1) > 0
    stock = build_network(250, 3, 16)
    stock.compile(keras.optimizers.Adam(0.001), keras.losses.BinaryCrossentropy(from_logits=True))
    epochs = {
        "stock Keras": lambda: stock.fit(rows[..., None], labels, batch_size=BATCH, verbose=0),
        "sdcnn": Trainer(build_network(250, 3, 16), (rows, labels), BATCH, 0.001, 0).run_epoch,
    }
    seconds = {name: [] for name in epochs}
    for _ in range(1 + ROUNDS):
        for name, epoch in epochs.items():
            start = time.perf_counter()
            epoch()
            seconds[name].append(time.perf_counter() - start)
    speeds = {name: ROWS / statistics.median(times[1:]) for name, times in seconds.items()}
    for name, speed in speeds.items():
        print(f"{name}: {speed:,.0f} samples/s after a first epoch of {seconds[name][0]:.1f} s")
    print(f"ratio {speeds['sdcnn'] / speeds['stock Keras']:.2f}")


if __name__ == "__main__":
    main()
