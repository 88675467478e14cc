"""Turning the pooled data's bundle into one that ships."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
import pandas as pd

from sdcnn.core.alignments import Hit
from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import Chain
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head_model import HeadModel
from sdcnn.inference.member import Embeddings
from sdcnn.methods.folds import Fold
from sdcnn.study.shipped.step_fitting import LabelledProteins, Scored, effect_on_chains


def finish(
    bundle: Bundle,
    proteins: LabelledProteins,
    train: Sequence[Chain],
    test: Sequence[Chain],
    folds: Sequence[Fold],
    stores: Sequence[EmbeddingStore],
    hits: Sequence[Sequence[Hit]],
) -> tuple[Bundle, pd.DataFrame]:
    """Add the protein-level step, name the templates in place of holding them, and score."""

    def embeddings(chain: Chain) -> Embeddings:
        return [store[chain.sequence] for store in stores]

    model = HeadModel(bundle, bundle.manifest["method"], train)
    step = proteins.fit(np.ones_like(proteins.binds))
    hits_of = {chain.id: found for chain, found in zip(train, hits, strict=False)}
    held_out: dict[str, list[Scored]] = {"": [], "GTP": []}
    for number, fold in enumerate(folds):
        fold_step = proteins.fit_without_relatives(fold.held_out)
        for chain in (chain for chain in fold.held_out if chain.extra_ligand in held_out):
            scores = model.member_probabilities(number, embeddings(chain), hits_of[chain.id])
            held_out[chain.extra_ligand].append((chain, scores, fold_step))
    tested = [(c, model.probabilities(c.sequence, embeddings(c))[0], step) for c in test]
    sets = {
        "held-out ATP chains": held_out[""],
        "ATP-41": tested,
        "held-out GTP chains": held_out["GTP"],
    }
    rows = proteins.cross_validate()
    rows += [effect_on_chains(name, scored, model.threshold) for name, scored in sets.items()]

    manifest = {**bundle.manifest, "protein_step": asdict(step)}
    if manifest.pop("templates", None):
        manifest["published_templates"] = ["" if c.extra_ligand else c.id for c in train]
    return Bundle(manifest, bundle.members), pd.DataFrame(
        [{"method": model.name} | r for r in rows]
    )
