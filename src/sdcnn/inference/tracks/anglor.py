"""Running ANGLOR (Wu and Zhang 2008), and reading its folders."""

import re
import shutil
import subprocess
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import read_lines
from sdcnn.inference.tracks.form import STATES, TRACKS, Tracks

FILES = {"ss3": "seq.dat", "rsa": "seq.exp.sa", "phi": "phi.txt", "psi": "psi.txt"}
STATE_OF_CODE = {1.0: STATES.index("C"), 2.0: STATES.index("H"), 4.0: STATES.index("E")}
UNDEFINED_ANGLE = 360.0
UNFINISHED = ".unfinished"


def folder_name(chain_id: str) -> str:
    """ANGLOR hands the name to a shell, so anything unusual is percent-encoded.

    >>> folder_name("1a0i_A"), folder_name("../x;y")
    ('1a0i_A', '%2E.%2Fx%3By')
    """
    return re.sub(
        r"^[.-]|[^A-Za-z0-9_.-]",
        lambda match: "".join(f"%{byte:02X}" for byte in match[0].encode()),
        chain_id,
    )


def anglor_files(root: StrPath, chain_id: str) -> list[Path]:
    """All that `read_anglor` may read."""
    return [Path(root, folder_name(chain_id), name) for name in ("seq.txt", *FILES.values())]


def _read_track(path: Path, track: str, length: int) -> list[float]:
    lines = [(number, line.split()) for number, line in read_lines(path) if line.strip()]
    values: list[float] = []
    for number, cells in lines[1:] if track == "rsa" else lines:
        try:
            value = STATE_OF_CODE[float(cells[2])] if track == "ss3" else float(cells[1])
            if int(cells[0]) != len(values) + 1:
                raise ValueError
        except (IndexError, KeyError, ValueError):
            raise InputError(
                f"{path}, line {number}: not ANGLOR's line for residue {len(values) + 1}. "
                "Delete the folder and run ANGLOR again."
            ) from None
        values.append(np.nan if value == UNDEFINED_ANGLE else value)
    if len(values) != length:
        raise InputError(
            f"{path} has {len(values)} residues and the chain has {length}. "
            "Delete the folder and run ANGLOR again."
        )
    return values


def read_anglor(root: StrPath, chain_id: str, sequence: str, wanted: Collection[str]) -> Tracks:
    """The tracks that are not `wanted` stay undefined."""
    folder = Path(root) / folder_name(chain_id)
    for name in ("seq.txt", *(FILES[track] for track in wanted)):
        if not (folder / name).exists() or (folder / UNFINISHED).exists():
            raise InputError(
                f"Chain {chain_id} has no finished {folder / name}. Run ANGLOR on it, or name "
                "another source under local_structure.tracks (stock ANGLOR keeps only phi and psi)."
            )
    lines = (line.strip() for _, line in read_lines(folder / "seq.txt"))
    if "".join(line for line in lines if not line.startswith(">")).upper() != sequence:
        raise InputError(
            f"{folder / 'seq.txt'} is not the sequence of chain {chain_id}. "
            "Delete the folder and run ANGLOR again."
        )
    tracks = np.full((len(sequence), len(TRACKS)), np.nan)
    for track in wanted:
        tracks[:, TRACKS.index(track)] = _read_track(folder / FILES[track], track, len(sequence))
    return tracks


def run_anglor(root: StrPath, chain_id: str, sequence: str, command: Sequence[str]) -> None:
    """Run `command NAME` in `root`, unless the chain's folder is already finished."""
    from filelock import FileLock

    folder = Path(root) / folder_name(chain_id)
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Data sets share chains, and their jobs run side by side.
    with FileLock(folder.with_name(f".{folder.name}.lock")):
        if (folder / UNFINISHED).exists():
            shutil.rmtree(folder)
        elif (folder / FILES["psi"]).exists():
            return
        if not folder.exists():
            folder.mkdir()
            (folder / UNFINISHED).touch()
        (folder / "seq.txt").write_text(f"{sequence}\n")
        try:
            subprocess.run([*command, folder.name], cwd=root, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise InputError(
                f"ANGLOR failed on chain {chain_id}: {error} Check local_structure.anglor.command."
            ) from error
        (folder / UNFINISHED).unlink(missing_ok=True)
