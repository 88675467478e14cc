"""Turning the pooled data's bundle into one that ships."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
import pandas as pd

from sdcnn.core.alignments import Hit
from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import Chain, labelled_for
from sdcnn.core.published_sets import PUBLISHED_SETS, set_of
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head_model import HeadModel
from sdcnn.inference.member import Embeddings
from sdcnn.methods.folds import Fold
from sdcnn.study.shipped.step_fitting import LabelledProteins, Scored, effect_on_chains

LOOK_ALIKE = "GTP"


def finish(
    bundle: Bundle,
    proteins: LabelledProteins,
    train: Sequence[Chain],
    test: Sequence[Chain],
    folds: Sequence[Fold],
    stores: Sequence[EmbeddingStore],
    hits: Sequence[Sequence[Hit]],
) -> tuple[Bundle, pd.DataFrame]:
    """Add the protein-level step, name published templates in place of holding them, and score."""

    def embeddings(chain: Chain) -> Embeddings:
        return [store[chain.sequence] for store in stores]

    model = HeadModel(bundle, bundle.manifest["method"], train)
    step = proteins.fit(np.ones_like(proteins.binds))
    hits_of = {chain.id: found for chain, found in zip(train, hits, strict=False)}
    held_out: list[Scored] = []
    for number, fold in enumerate(folds):
        fold_step = proteins.fit_without_relatives(fold.held_out)
        for chain in fold.held_out:
            scores = model.member_probabilities(number, embeddings(chain), hits_of[chain.id])
            held_out.append((chain, scores, fold_step))
    tested = [(c, model.probabilities(c.sequence, embeddings(c))[0], step) for c in test]
    sets = {
        f"held-out {model.ligand} chains": [s for s in held_out if model.ligand in s[0].labels],
        set_of(test[0].id): tested,
        f"held-out {LOOK_ALIKE} chains": [s for s in held_out if LOOK_ALIKE in s[0].labels],
    }
    rows = proteins.cross_validate()
    rows += [
        effect_on_chains(name, scored, model.ligand, model.threshold)
        for name, scored in sets.items()
        if scored
    ]

    manifest = {**bundle.manifest, "protein_step": asdict(step)}
    published = all(set_of(c.id) in PUBLISHED_SETS for c in labelled_for(model.ligand, train))
    if published and manifest.pop("templates", None):
        manifest["published_templates"] = [c.id if model.ligand in c.labels else "" for c in train]
    return Bundle(manifest, bundle.members), pd.DataFrame(
        [{"method": model.name} | r for r in rows]
    )
