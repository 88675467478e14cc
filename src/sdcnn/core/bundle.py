"""The file that holds a trained model: a zip of one JSON manifest and plain NumPy arrays."""

import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath, atomic_path
from sdcnn.core.migration import from_format_1

FORMAT_VERSION = 2
MANIFEST = "manifest.json"
MAX_UNPACKED_BYTES = 2**31

Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Bundle:
    manifest: Mapping[str, Any]
    members: Sequence[Arrays]
    """One for each fold."""


def read_arrays(path: StrPath) -> dict[str, NDArray[Any]]:
    with np.load(path) as stored:
        return dict(stored)


def write_arrays(arrays: Arrays, path: StrPath) -> None:
    named: Any = arrays
    np.savez(path, **named)


def write_bundle(bundle: Bundle, path: StrPath) -> None:
    manifest = {**bundle.manifest, "format": FORMAT_VERSION, "members": len(bundle.members)}
    with atomic_path(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        # ZipInfo's fixed date keeps equal models equal byte for byte.
        text = json.dumps(manifest, indent=1)
        archive.writestr(zipfile.ZipInfo(MANIFEST), text, zipfile.ZIP_DEFLATED)
        for number, member in enumerate(bundle.members):
            for name, array in member.items():
                with archive.open(zipfile.ZipInfo(f"{number}/{name}.npy"), "w") as file:
                    np.lib.format.write_array(file, array, allow_pickle=False)


def read_bundle(path: StrPath) -> Bundle:
    """Nothing is unpickled, so a bundle cannot run code."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError("it unpacks to more than 2 GB")
            manifest = json.loads(archive.read(MANIFEST)) if MANIFEST in archive.namelist() else {}
            require(manifest, {"format": int})
            if manifest["format"] > FORMAT_VERSION:
                raise InputError(
                    f"{path} has bundle format {manifest['format']}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade sdcnn."
                )
            require(manifest, {"members": int})
            members = [_read_member(archive, number) for number in range(manifest["members"])]
            if manifest["format"] == 1:
                manifest, members = from_format_1(manifest, members)
    except (
        OSError,
        EOFError,
        ValueError,
        NotImplementedError,
        zipfile.BadZipFile,
        zlib.error,
    ) as e:
        raise damaged(path, e) from e
    return Bundle(manifest, members)


def require(parts: object, types: Mapping[str, Any]) -> None:
    """Raise ValueError unless `parts` is a mapping that has each of these, of its type."""
    for name, kind in types.items():
        if not (isinstance(parts, Mapping) and isinstance(parts.get(name), kind)):
            raise ValueError(f"it has no proper {name}")


def _read_member(archive: zipfile.ZipFile, number: int) -> Arrays:
    member = {}
    for entry in archive.namelist():
        folder, _, name = entry.partition("/")
        if folder == str(number) and name:
            with archive.open(entry) as file:
                array = np.lib.format.read_array(file, allow_pickle=False)
            member[name.removesuffix(".npy")] = array
    if not member:
        raise ValueError(f"member {number} is missing")
    return member


def damaged(path: StrPath, cause: Exception) -> InputError:
    return InputError(
        f"{path} is truncated, damaged or not an sdcnn bundle ({cause}). Copy or train it again."
    )
