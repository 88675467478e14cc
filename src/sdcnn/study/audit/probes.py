"""Questions put to models that were trained without a leak. Each gives labelled predictions."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from sdcnn.core.bundle import Arrays, Bundle
from sdcnn.core.chains import Chain, joined_labels
from sdcnn.inference.paper_features import FeatureTables, chain_windows
from sdcnn.inference.paper_network import PaperNetwork
from sdcnn.inference.tracks.form import Tracks
from sdcnn.methods.folds import Fold
from sdcnn.methods.paper.resampling import resample
from sdcnn.scoring.predictions import prediction_frame


def blends_against_real(
    member: Arrays, threshold: float, fold: Fold, tracks: Mapping[str, Tracks], seed: int
) -> pd.DataFrame:
    """Does a model take SMOTE's blends of held-out NON-binding rows for binding ones?

    As many non-binding rows as there are binding ones are blended, so that the blends are
    as far apart as those that S-DCNN is trained on.
    """
    chains, rng = fold.held_out, np.random.default_rng(seed)
    binds = joined_labels(chains, fold.ligand)
    rows = FeatureTables(member).rows(chain_windows(chains, tracks))[~binds]
    ids = np.repeat([c.id for c in chains], [len(c.sequence) for c in chains])[~binds]
    parents = rng.permutation(len(rows)) < binds.sum()
    both = resample(rows, parents, "smote", seed)[0]
    return pd.DataFrame(
        {
            "id": np.concatenate([ids, rng.choice(ids[parents], len(both) - len(rows))]),
            "label": np.arange(len(both)) >= len(rows),
            "probability": PaperNetwork(member)(both),
            "threshold": threshold,
        }
    )


def with_test_pwms(
    bundle: Bundle, test: Sequence[Chain], tracks: Mapping[str, Tracks]
) -> pd.DataFrame:
    """LEAKS on purpose: the test chains' features come from tables fitted on their own labels."""
    ligand = bundle.manifest["ligands"][0]
    windows, labels = chain_windows(test, tracks), joined_labels(test, ligand)
    rows = FeatureTables.fit(windows, labels).rows(windows)
    mean = np.mean([PaperNetwork(member)(rows) for member in bundle.members], axis=0)
    return prediction_frame(test, mean, bundle.manifest["thresholds"][ligand]).assign(label=labels)
