"""Running a workflow script: its log, its cost, and errors without tracebacks."""

import logging
import os
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sdcnn.core.errors import InputError

log = logging.getLogger("sdcnn")


def job(step: Callable[[Any], None]) -> None:
    """Call `step(snakemake)` at once, with all that it prints going to the log."""
    snakemake = step.__globals__["snakemake"]
    Path(snakemake.log[0]).parent.mkdir(parents=True, exist_ok=True)
    # By descriptor, since TensorFlow and ANGLOR write past Python's streams.
    with open(os.dup(2), "w") as terminal, open(snakemake.log[0], "w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
        log.addHandler(logging.StreamHandler())
        log.setLevel(logging.INFO)
        log.propagate = False
        start = time.monotonic()
        try:
            step(snakemake)
        except InputError as error:
            log.error("Error: %s", error)
            print(f"\nError: {error}\n", file=terminal)
            sys.exit(1)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    seconds = time.monotonic() - start
    log.info("cost: %.1f s, %.1f CPU s, %.0f MB", seconds, time.process_time(), megabytes)
