"""A count of finished proteins on stderr, for runs long enough to need one."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def show_progress(items: Iterable[Item], total: int | None = None) -> Iterable[Item]:
    seconds = 0.2 if sys.stderr.isatty() else 30
    return tqdm(
        items, "Scored", total, unit=" proteins", delay=3, mininterval=seconds, maxinterval=60
    )
