"""Copying finished results to the reference folder, with a record of what made each."""

import filecmp
import json
import os
import platform
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sdcnn.core.files import atomic_path
from sdcnn.scoring.predictions import read_predictions, write_predictions
from sdcnn.study.reference_page import reference_page
from sdcnn.study.tables.score_tables import Row

LIBRARIES = (
    *("sdcnn", "snakemake", "numpy", "pandas", "scikit-learn", "imbalanced-learn"),
    *("tensorflow", "keras", "onnxruntime", "pyhmmer"),
)


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{named[1] if named else platform.processor()}, {os.cpu_count()} cores"


def _commit() -> str:
    if not shutil.which("git"):
        return ""
    command = ["git", "describe", "--always", "--abbrev=40"]
    here = Path(__file__).parent
    return subprocess.run(command, cwd=here, capture_output=True, text=True).stdout.strip()


def publish(files: Sequence[Path], tested_rows: Sequence[Row], reference: Path, seed: int) -> None:
    """Each file goes to a folder named like its own. One that has not changed keeps its record."""
    record_file = reference / "provenance.json"
    records = json.loads(record_file.read_text()) if record_file.exists() else {}
    origin: Mapping[str, Any] = {
        "commit": _commit(),
        "seed": seed,
        "hardware": hardware(),
        "versions": ", ".join(f"{library} {version(library)}" for library in LIBRARIES),
    }

    def place(name: Path, new: Path) -> None:
        if not (reference / name).exists() or not filecmp.cmp(new, reference / name, shallow=False):
            (reference / name).parent.mkdir(parents=True, exist_ok=True)
            with atomic_path(reference / name) as partial:
                shutil.copyfile(new, partial)
            records[str(name)] = origin

    reference.mkdir(parents=True, exist_ok=True)
    for file in files:
        place(Path(file.parent.name, file.name), file)
    for row in tested_rows:
        unlabelled = read_predictions(*row["files"])[["id", "position", "probability"]]
        name = Path("predictions", f"{row['dataset']}.{row['method']}.tsv.gz")
        # Written under its own name, which gzip stores in the file.
        with tempfile.TemporaryDirectory() as scratch:
            write_predictions(unlabelled, Path(scratch, name.name))
            place(name, Path(scratch, name.name))
    with atomic_path(record_file) as partial:
        partial.write_text(json.dumps(records, indent=1, sort_keys=True) + "\n")
    with atomic_path(reference / "README.md") as partial:
        partial.write_text(reference_page(reference, records), encoding="utf-8")
