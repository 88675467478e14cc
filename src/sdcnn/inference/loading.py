"""Loading a shipped model or a bundle that the workflow made."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sdcnn.core.bundle import Bundle, damaged, read_bundle
from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.published_sets import PUBLISHED_SETS, published_chains, set_of, with_set_in_ids
from sdcnn.core.sources import cached_source
from sdcnn.inference.bundle_parts import check_parts
from sdcnn.inference.first_pass import FIRST_PASS_MODEL, ScreenedModel
from sdcnn.inference.head_model import HeadModel
from sdcnn.inference.model import Model
from sdcnn.inference.paper_model import PaperModel

SHIPPED_MODELS = ("fast", "balanced", "accurate")
WEIGHTS = Path(__file__).parents[1] / "weights"


def bundle_path(model: StrPath) -> Path:
    return WEIGHTS / f"{model}.sdcnn" if model in SHIPPED_MODELS else Path(model)


def bundles_behind(model: StrPath) -> list[StrPath]:
    """Its own, then its first pass's. A bundle that is given by its path stands alone."""
    is_screened = model in SHIPPED_MODELS and model != FIRST_PASS_MODEL
    return [model, FIRST_PASS_MODEL] if is_screened else [model]


def find_bundle(model: StrPath) -> Bundle:
    path = bundle_path(model)
    if not path.is_file():
        raise InputError(f"No model {model}. Give {', '.join(SHIPPED_MODELS)} or a bundle's path.")
    bundle = read_bundle(path)
    try:
        check_parts(bundle)
    except ValueError as error:
        raise damaged(path, error) from error
    return bundle


def template_library(manifest: Mapping[str, Any], folders: Sequence[StrPath] = ()) -> list[Chain]:
    """A workflow's bundle holds its templates. Ours only names them, as they are others' data."""
    if "published_templates" not in manifest:
        return [
            Chain(name, sequence, {manifest["ligands"][0]: labels})
            for name, sequence, labels in manifest.get("templates", [])
        ]
    ids = manifest["published_templates"]
    chains: dict[str, Chain] = {}
    for name in sorted({set_of(chain_id) for chain_id in ids if chain_id}):
        file = cached_source(PUBLISHED_SETS[name].source, folders)
        published = published_chains(name, file, manifest["ligands"][0])
        chains |= {chain.id: chain for chain in with_set_in_ids(name, published)}
    return [chains[chain_id] if chain_id else Chain("", "", {}) for chain_id in ids]


def load_model(
    model: StrPath = "balanced",
    *,
    anglor: StrPath | None = None,
    netsurfp3: Sequence[StrPath] = (),
) -> Model:
    """Load `fast`, `balanced`, `accurate` or a bundle's path, to reuse in calls of `predict`.

    `anglor` and `netsurfp3` serve an S-DCNN bundle that was trained on such tracks.
    """
    bundle, *first = map(find_bundle, bundles_behind(model))
    if bundle.manifest["kind"] == "paper":
        return PaperModel(bundle, str(model), anglor, netsurfp3)
    loaded = HeadModel(bundle, str(model), template_library(bundle.manifest))
    if first:
        return ScreenedModel(bundle, loaded, HeadModel(first[0], FIRST_PASS_MODEL, []))
    _ = loaded.encoders
    return loaded
