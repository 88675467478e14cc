"""Turning the pooled data's bundle into one that ships."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import Chain, joined_labels, labelled_for
from sdcnn.core.published_sets import PUBLISHED_SETS, set_of
from sdcnn.inference.head_model import HeadModel, recalibrated
from sdcnn.inference.member import ByLigand
from sdcnn.inference.site_judge import JUDGE_WEIGHTS
from sdcnn.predictor.sites import called
from sdcnn.scoring.predictions import prediction_frame
from sdcnn.study.shipped.calls import HeldOutCalls, JudgedSite
from sdcnn.study.shipped.ensemble import calibrate
from sdcnn.study.shipped.judge_fitting import candidates, fit_judge
from sdcnn.study.shipped.subjects import Subjects


def _site_sizes(train: Sequence[Chain], ligands: Sequence[str]) -> dict[str, float]:
    """Each ligand's median number of binding residues in a chain, over the first's."""
    counts = {k: np.median([c.binding(k).sum() for c in labelled_for(k, train)]) for k in ligands}
    return {ligand: float(count / counts[ligands[0]]) for ligand, count in counts.items()}


def _naming_templates(manifest: Mapping[str, Any], train: Sequence[Chain]) -> dict[str, Any]:
    """Published chains are others' data, so the bundle names them in place of holding them."""
    named, ligand = dict(manifest), manifest["ligands"][0]
    published = all(set_of(chain.id) in PUBLISHED_SETS for chain in labelled_for(ligand, train))
    if published and named.pop("templates", None):
        named["published_templates"] = [c.id if ligand in c.labels else "" for c in train]
    return named


def finish(subjects: Subjects, means: Mapping[int, ByLigand]) -> tuple[Bundle, HeldOutCalls]:
    """Add the ensemble's calibration and the judge of sites. `means` are held-out scores."""
    calibration, sizes = calibrate(subjects, means), _site_sizes(subjects.train, subjects.ligands)
    # A single member is calibrated already.
    scores = {
        n: recalibrated(mean, calibration) if subjects.scorers[n].all() else mean
        for n, mean in means.items()
    }
    weights, judged, likeliest = [], dict[str, list[JudgedSite]](), {}
    for ligand, size in sizes.items():
        found = candidates(subjects, scores, ligand, size)
        own_weights, chances = fit_judge(subjects, found, ligand)
        weights.append(own_weights)
        likeliest[ligand] = pd.Series(chances).groupby(found.subject).max()
        judged[ligand] = [
            (int(found.subject[n]), found.sites[n], float(chances[n]))
            for n in np.flatnonzero(found.reaches_threshold)
        ]
    calls = HeldOutCalls(subjects, judged, pd.DataFrame(likeliest))
    manifest = _naming_templates(subjects.bundle.manifest, subjects.train)
    manifest |= {"calibration": calibration, "site_sizes": sizes, "cutoff": calls.cutoff()}
    first, *members = subjects.bundle.members
    return Bundle(manifest, [{**first, JUDGE_WEIGHTS: np.array(weights)}, *members]), calls


def final_predictions(bundle: Bundle, subjects: Subjects, test: Sequence[Chain]) -> pd.DataFrame:
    """What a user of the finished bundle gets for the test chains."""
    model = HeadModel(bundle, "", subjects.train)
    scores = [model.score(c.sequence, subjects.embeddings(c.sequence)) for c in test]
    probabilities = np.concatenate([each.residues[model.ligand] for each in scores])
    return prediction_frame(test, probabilities, model.threshold).assign(
        label=joined_labels(test, model.ligand),
        called=np.concatenate([called(model, each, model.ligand) for each in scores]),
        protein_probability=np.repeat(
            [each.protein[model.ligand] for each in scores], [len(c.sequence) for c in test]
        ),
    )
