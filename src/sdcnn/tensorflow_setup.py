"""TensorFlow and Keras, loaded quietly and made repeatable. Import both from here."""

import contextlib
import os

os.environ["KERAS_BACKEND"] = "tensorflow"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
# The networks are too small to gain from a GPU, and its sums are not repeatable.
os.environ.setdefault("CUDA_VISIBLE_DEVICES", "-1")

import keras
import tensorflow as tf

__all__ = ["keras", "tf"]

# Sums split over threads round differently, so results would depend on `--cores`. This fails,
# harmlessly, in a program that has already run TensorFlow with its own settings.
with contextlib.suppress(RuntimeError):
    tf.config.threading.set_intra_op_parallelism_threads(1)
    tf.config.threading.set_inter_op_parallelism_threads(1)
