"""Filling the cache with what a model needs."""

from collections.abc import Sequence

from sdcnn.core.files import StrPath
from sdcnn.encoders.cache import cached_graph
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.inference.loading import find_bundle, template_library


def prefetch(model: StrPath, data_folders: Sequence[StrPath] = ()) -> None:
    manifest = find_bundle(model).manifest
    template_library(manifest, data_folders)
    for encoder in manifest["encoders"]:
        cached_graph(EncoderSpec.parse(encoder))
