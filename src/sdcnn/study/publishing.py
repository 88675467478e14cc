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
from sdcnn.study.paths import prediction_files
from sdcnn.study.tables.results import Row

REFERENCE = Path("results/reference")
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


def publish(finished: Sequence[str], tested_rows: Sequence[Row], seed: int) -> None:
    """A file that has not changed keeps its record. Predictions lose their labels."""
    record_file = REFERENCE / "provenance.json"
    records = json.loads(record_file.read_text()) if record_file.exists() else {}
    origin: Mapping[str, Any] = {
        "commit": _commit(),
        "seed": seed,
        "hardware": hardware(),
        "versions": ", ".join(f"{library} {version(library)}" for library in LIBRARIES),
    }

    def place(name: Path, new: Path) -> None:
        if not (REFERENCE / name).exists() or not filecmp.cmp(new, REFERENCE / name, shallow=False):
            with atomic_path(REFERENCE / name) as partial:
                shutil.copyfile(new, partial)
            records[str(name)] = origin

    for folder in ("tables", "figures", "predictions"):
        (REFERENCE / folder).mkdir(parents=True, exist_ok=True)
    for name in (Path(path).relative_to("results") for path in finished):
        if name.parts[0] != "predictions":
            place(name, "results" / name)
    for row in tested_rows:
        if set(files := prediction_files([row])) <= set(finished):
            draws = read_predictions(*files).groupby(["id", "position"], sort=False, as_index=False)
            name = Path("predictions", f"{row['dataset']}.{row['method']}.tsv.gz")
            # Written under its own name, which gzip stores in the file.
            with tempfile.TemporaryDirectory() as scratch:
                write_predictions(draws[["probability"]].mean(), Path(scratch, name.name))
                place(name, Path(scratch, name.name))
    with atomic_path(record_file) as partial:
        partial.write_text(json.dumps(records, indent=1, sort_keys=True) + "\n")
