"""Making results follow the content of their inputs and their settings, not the files' dates."""

import hashlib
import os
import shutil
import uuid
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from sdcnn.core.files import StrPath


@cache
def _file_digest(file: Path, _identity: tuple[int, ...]) -> bytes:
    with open(file, "rb") as content:
        return hashlib.file_digest(content, "sha256").digest()


def content_digest(paths: Iterable[StrPath]) -> str:
    """Of files, and of all that folders hold. Paths that do not exist add nothing."""
    total = hashlib.sha256()
    for path in map(Path, paths):
        for file in filter(Path.is_file, sorted(path.rglob("*")) if path.is_dir() else [path]):
            status = file.stat()
            identity = status.st_ino, status.st_size, status.st_ctime_ns
            total.update(os.fsencode(file) + _file_digest(file, identity))
    return total.hexdigest()[:20]


def keep_records_in(folder: Path, snakemake_folder: Path) -> str:
    """Move Snakemake's records of how each file was made, so that a copy of the results has them.

    Snakemake takes a file without a record as up to date. So the first rules of each chain of jobs
    take the marker that is returned as an input: it is new whenever the records were lost.
    """
    own = snakemake_folder / "metadata"
    # Without `incomplete`, Snakemake would take the records for those of an old version.
    for needed in (folder, snakemake_folder / "incomplete"):
        needed.mkdir(parents=True, exist_ok=True)
    if not own.is_symlink():
        link = snakemake_folder / uuid.uuid4().hex
        try:
            link.symlink_to(os.path.relpath(Path.cwd() / folder, snakemake_folder.resolve()))
        except OSError:  # With no links on this file system, a copy is made anew.
            (folder := own).mkdir(exist_ok=True)
        else:
            if own.exists():
                shutil.copytree(own, folder, dirs_exist_ok=True)
                shutil.rmtree(own)
            link.replace(own)
    if not (marker := folder / "started").exists():
        marker.touch()
    return str(marker)
