"""The published data files: their pinned addresses, and getting a verified copy."""

import hashlib
import logging
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sdcnn.core import ligbind
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath, atomic_path, cache_folder

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Source:
    name: str
    """Its path below a local folder."""
    url: str
    sha256: str


_GITHUB = "https://raw.githubusercontent.com"
_S_DCNN = f"{_GITHUB}/tlhsx/S-DCNN/f4c6bfda653c5d207694dfaa69f5ee8f90ecbd2c"
_ATP_PRED = f"{_GITHUB}/zlr-zmm/ATP-Pred/204e377ad5a493a2bc1faab04b1738a2fadfdd5e/data"
_GPSITE = f"{_GITHUB}/biomed-AI/GPSite/58cfa4e59f077e531fb38cf4a04bec6aea706454/datasets"

SOURCES = {
    source.name: source
    for source in (
        Source(
            "s-dcnn/dataset.rar",
            f"{_S_DCNN}/dataset.rar",
            "3e49e78186accd78cf62ee6b776537299872d5975aebe8ecb13d4e0e2f2bbd0a",
        ),
        Source(
            "atp-pred/ATP549.txt",
            f"{_ATP_PRED}/ATP549.txt",
            "53ac29ae6bd284d4e4d88e8b4cfbf66931e0f5cdf0fde99759301ff37eb2cfbf",
        ),
        Source(
            "atp-pred/ADP_train.txt",
            f"{_ATP_PRED}/ADP_train.txt",
            "1e51fea6e0379ada5623afb4e34a1924ee1569fcc5a003ad977152075ca1fb59",
        ),
        Source(
            "atp-pred/AMP_train.txt",
            f"{_ATP_PRED}/AMP_train.txt",
            "4cbc0d533f155299a46918bc6a47429dd887489440face815c804a47ff5c4acb",
        ),
        Source(
            "atp-pred/GDP_train.txt",
            f"{_ATP_PRED}/GDP_train.txt",
            "e28c68617bec6822859b7a99d78f2692bf7d830ee80244f7ee259a3feaab9189",
        ),
        Source(
            "atp-pred/GTP_train.txt",
            f"{_ATP_PRED}/GTP_train.txt",
            "75691f56711b2d82b79a0b57d59ac176753373e6dc8d4a7af46db0d9434b3ac1",
        ),
        Source(
            "gpsite/ATP_train.txt",
            f"{_GPSITE}/ATP_train.txt",
            "3d4ece42c6afc99bd1f106662268e58a785ab4a8286add9f47353c521f755632",
        ),
        *(
            Source(f"ligbind/{name}", f"{_GITHUB}/{ligbind.FOLDER}/{name}", sha256)
            for code, (_, sha256) in ligbind.FILES.items()
            for name in [ligbind.file_name(code)]
        ),
    )
}


def _is_intact(path: Path, source: Source) -> bool:
    return hashlib.sha256(path.read_bytes()).hexdigest() == source.sha256


def _local_copy(source: Source, places: Iterable[Path]) -> Path | None:
    place = next(filter(Path.is_file, places), None)
    if place and not _is_intact(place, source):
        raise InputError(
            f"{place} is truncated or changed: its SHA-256 is not {source.sha256}. "
            f"Delete it, or replace it with {source.url}"
        )
    return place


def fetch(source: Source, local_folders: Iterable[StrPath], target: Path) -> Path:
    """Copy `source` to `target` from the first local folder that has it, or download it."""
    places = [Path(folder).expanduser() / source.name for folder in local_folders]
    if place := _local_copy(source, places):
        with suppress(OSError):  # A lab's cache may be read-only, and the local copy will do.
            target.parent.mkdir(parents=True, exist_ok=True)
            with atomic_path(target) as partial:
                shutil.copyfile(place, partial)
        return place

    import pooch  # Slow to load, and rarely needed.

    log.info("Downloading %s", source.url)
    try:
        pooch.retrieve(source.url, f"sha256:{source.sha256}", target.name, target.parent)
    except (OSError, ValueError) as error:
        raise InputError(
            f"Could not download {source.name}: {error}\n"
            f"Get it from {source.url} and save it as {(*places, target)[0]}"
        ) from error
    return target


def cached_source(name: str, local_folders: Iterable[StrPath] = ()) -> Path:
    """A verified copy: the cache's, one in those folders or `$SDCNN_DATA`, or a download."""
    target = cache_folder() / "sources" / name
    if not (target.exists() and _is_intact(target, SOURCES[name])):
        folders = [*local_folders, os.environ.get("SDCNN_DATA") or "../shared/data"]
        return fetch(SOURCES[name], folders, target)
    return target
