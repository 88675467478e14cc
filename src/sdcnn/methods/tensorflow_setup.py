"""TensorFlow and Keras, loaded quietly and made repeatable. Import both from here."""

import contextlib
import gc
import os
from collections.abc import Iterator

__all__ = ["keras", "tf"]


@contextlib.contextmanager
def _without_stderr() -> Iterator[None]:
    """TensorFlow's start-up notes, on oneDNN and CUDA, come before any log level applies."""
    with open(os.dup(2)) as original, open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(original.fileno(), 2)


@contextlib.contextmanager
def _never_collected() -> Iterator[None]:
    """Its modules last as long as the process. Searching them for garbage costs a job 2 s."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


os.environ["KERAS_BACKEND"] = "tensorflow"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")

with _without_stderr(), _never_collected():
    import keras
    import tensorflow as tf

    # Sums split over threads or on a GPU round differently, so results would depend on where
    # they ran. This fails, harmlessly, in a program that has already run TensorFlow its own way.
    with contextlib.suppress(RuntimeError):
        tf.config.threading.set_intra_op_parallelism_threads(1)
        tf.config.threading.set_inter_op_parallelism_threads(1)
        tf.config.set_visible_devices([], "GPU")
