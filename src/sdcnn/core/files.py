"""Writing files whole or not at all, and the cache's place."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

StrPath = str | os.PathLike[str]


@contextmanager
def atomic_path(path: StrPath) -> Iterator[Path]:
    """Yield a temporary neighbour of `path` that replaces it if the block succeeds."""
    final = Path(path)
    # The name's end is kept because pandas and matplotlib choose a format by it.
    partial = final.with_name(f".{uuid.uuid4().hex[:8]}.{final.name[-100:]}")
    try:
        yield partial
        partial.replace(final)
    finally:
        partial.unlink(missing_ok=True)


def cache_folder() -> Path:
    """Where converted encoders and downloads are kept: `$SDCNN_CACHE`, or the user's cache."""
    return Path(os.environ.get("SDCNN_CACHE") or platformdirs.user_cache_dir("sdcnn")).expanduser()
