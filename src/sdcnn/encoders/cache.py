"""Fetching a checkpoint and converting it, once, into the cache."""

import logging
import shutil
from pathlib import Path

from sdcnn.core.errors import InputError
from sdcnn.core.files import cache_folder
from sdcnn.encoders.checkpoints import EncoderSpec

PROBE_NAME = "probe.onnx"

log = logging.getLogger(__name__)


def cached_graph(spec: EncoderSpec) -> Path:
    """The encoder's ONNX file, downloaded and converted if the cache lacks it."""
    graph_file = cache_folder() / f"esm2-{spec.graph_id}" / "graph.onnx"
    if not graph_file.exists():
        try:
            _convert(spec, graph_file)
        except OSError as error:
            raise InputError(
                f"Could not put {spec.checkpoint.repository} in {cache_folder()}: {error}\n"
                "It needs huggingface.co and a writable cache once. Run `sdcnn download` on a "
                "machine with internet, and set SDCNN_CACHE to the folder that it fills."
            ) from error
    return graph_file


def _convert(spec: EncoderSpec, graph_file: Path) -> None:
    # Imported here because they take longer to load than a protein takes to score.
    from filelock import FileLock
    from huggingface_hub import hf_hub_download

    from sdcnn.encoders.graph import write_graph, write_saturation_probe

    folder = graph_file.parent
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if graph_file.exists():
            return
        checkpoint = spec.checkpoint
        log.info("First use of %s: downloading and converting it", checkpoint.repository)
        weights = hf_hub_download(
            checkpoint.repository, "model.safetensors", revision=checkpoint.revision
        )
        partial = Path(f"{folder}.partial")
        for leftover in (partial, folder):
            shutil.rmtree(leftover, ignore_errors=True)
        partial.mkdir()
        write_graph(Path(weights), spec, partial / graph_file.name)
        write_saturation_probe(partial / PROBE_NAME)
        partial.rename(folder)
