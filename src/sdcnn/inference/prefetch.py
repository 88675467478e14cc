"""Filling the cache with what a model needs."""

from collections.abc import Sequence

from sdcnn.core.files import StrPath
from sdcnn.encoders.cache import cached_graph
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.inference.loading import bundles_behind, find_bundle, template_library


def prefetch(model: StrPath, data_folders: Sequence[StrPath] = ()) -> None:
    for bundle in map(find_bundle, bundles_behind(model)):
        template_library(bundle.manifest, data_folders)
        for encoder in bundle.manifest["encoders"]:
            cached_graph(EncoderSpec.parse(encoder))
