"""Fetching a checkpoint, converting it once into the cache, and keeping that copy sound."""

import hashlib
import logging
import shutil
from pathlib import Path

import xxhash

from sdcnn.core.errors import InputError
from sdcnn.core.files import cache_folder
from sdcnn.encoders.checkpoints import Checkpoint, EncoderSpec

GRAPH, WEIGHTS, CHECKSUMS = "graph.onnx", "weights.bin", "checksums.txt"

log = logging.getLogger(__name__)


def _checksums(folder: Path) -> bytes:
    """XXH3 runs at the speed of memory, so every load can afford it."""
    lines = []
    for name in (GRAPH, WEIGHTS):
        with open(folder / name, "rb") as file:
            checksum = hashlib.file_digest(file, xxhash.xxh3_64)
        lines.append(f"{checksum.hexdigest()}  {name}\n")
    return "".join(lines).encode()


def _is_sound(folder: Path) -> bool:
    try:
        return (folder / CHECKSUMS).read_bytes() == _checksums(folder)
    except FileNotFoundError:
        return False


def cached_graph(spec: EncoderSpec) -> Path:
    """The encoder's ONNX file, downloaded and converted if the cache lacks a sound one."""
    folder = cache_folder() / f"esm2-{spec.graph_id}"
    if not _is_sound(folder):
        state = f"{folder} is damaged. " * folder.exists()
        try:
            _convert(spec, folder)
        except OSError as error:
            raise InputError(
                f"{state}Could not put {spec.checkpoint.repository} in {cache_folder()}: {error}\n"
                "It needs huggingface.co and a writable cache once. Run `sdcnn download` on a "
                "machine with internet, and set SDCNN_CACHE to the folder that it fills."
            ) from error
    return folder / GRAPH


def _sound_checkpoint(checkpoint: Checkpoint) -> Path:
    """A copy that has the wrong SHA-256 is downloaded once more."""
    from huggingface_hub import hf_hub_download

    for again in (False, True):
        try:
            path = hf_hub_download(
                checkpoint.repository,
                "model.safetensors",
                revision=checkpoint.revision,
                force_download=again,
            )
        except Exception as error:  # Those of its HTTP client and of Xet share no narrower base.
            cause = f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0]}"
            raise OSError("its checkpoint is corrupt, and then " * again + cause) from error
        with open(path, "rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() == checkpoint.sha256:
                return Path(path)
    raise OSError("its checkpoint is corrupt, even when downloaded again. A proxy may change it")


def _convert(spec: EncoderSpec, folder: Path) -> None:
    # Imported here because they take longer to load than a protein takes to score.
    from filelock import FileLock

    from sdcnn.encoders.graph import write_graph

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if _is_sound(folder):
            return
        if folder.exists():
            log.warning("%s is damaged: converting it again", folder)
        else:
            log.info("First use of %s: downloading and converting it", spec.checkpoint.repository)
        weights = _sound_checkpoint(spec.checkpoint)
        partial = Path(f"{folder}.partial")
        for leftover in (partial, folder):
            shutil.rmtree(leftover, ignore_errors=True)
        partial.mkdir()
        write_graph(weights, spec, partial / GRAPH)
        (partial / CHECKSUMS).write_bytes(_checksums(partial))
        partial.rename(folder)
