"""Writing files whole or not at all, and the cache's place."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

StrPath = str | os.PathLike[str]


def _inherit_permissions(old: Path, new: Path) -> None:
    """Before anything is written, so that a private file's successor is never readable."""
    new.touch(0o600)
    if hasattr(os, "chown"):
        for owner, group in ((-1, old.stat().st_gid), (old.stat().st_uid, -1)):
            with suppress(PermissionError):  # Only root may give a file away.
                os.chown(new, owner, group)
    shutil.copystat(old, new)  # On Linux this has the access control list too.
    os.utime(new)


@contextmanager
def atomic_path(path: StrPath) -> Iterator[Path]:
    """Yield a temporary neighbour of `path` that replaces it if the block succeeds."""
    final = Path(path)
    # The name's end is kept because pandas and matplotlib choose a format by it.
    partial = final.with_name(f".{uuid.uuid4().hex[:8]}.{final.name[-100:]}")
    try:
        if final.exists():
            _inherit_permissions(final, partial)
        yield partial
        partial.replace(final)
    finally:
        partial.unlink(missing_ok=True)


def cache_folder() -> Path:
    """Where converted encoders and downloads are kept: `$SDCNN_CACHE`, or the user's cache."""
    return Path(os.environ.get("SDCNN_CACHE") or platformdirs.user_cache_dir("sdcnn")).expanduser()
