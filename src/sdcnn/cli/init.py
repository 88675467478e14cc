"""`sdcnn init`."""

import logging
import re
from argparse import Namespace
from pathlib import Path

from sdcnn.cli.location import workflow_folder
from sdcnn.core.errors import InputError
from sdcnn.core.files import atomic_path
from sdcnn.core.synthetic import as_text, synthetic_chains

DEMO_DATASETS = """\
datasets:
  # Random sequences with planted motifs. Their scores say nothing about real proteins.
  synthetic:
    train: synthetic_train.txt
    test: synthetic_test.txt
    methods: [s-dcnn, fast]
"""

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    folder, workflow = Path(arguments.folder), workflow_folder()
    originals = [workflow / "config.yaml", *workflow.glob("profiles/*/*")]
    files = {str(f.relative_to(workflow)): f.read_text(encoding="utf-8") for f in originals}
    if arguments.demo:
        files["config.yaml"] = re.sub(r"datasets:\n(  .*\n)+", DEMO_DATASETS, files["config.yaml"])
        chains = synthetic_chains(75, seed=1)
        files["synthetic_train.txt"] = as_text(chains[:60])
        files["synthetic_test.txt"] = as_text(chains[60:])
    for name in files:
        if (folder / name).exists():
            raise InputError(f"{folder / name} exists, so nothing was written. Name a new folder.")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with atomic_path(folder / name) as partial:
            partial.write_text(text, encoding="utf-8")
    log.info("Wrote %s. In that folder, run: sdcnn run --cores 2 all", folder / "config.yaml")
