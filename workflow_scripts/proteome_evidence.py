from typing import Any

import numpy as np

from sdcnn.core.bundle import read_bundle, write_arrays
from sdcnn.core.parallel import thread_mapper
from sdcnn.inference.head_model import HeadModel
from sdcnn.inference.loading import template_library
from sdcnn.inference.protein_step import site_evidence
from sdcnn.study.job import job
from sdcnn.study.shipped.proteome import read_proteome


@job
def main(smk: Any) -> None:
    bundle, proteome = read_bundle(smk.input.bundle), read_proteome(smk.input.proteome)
    model = HeadModel(bundle, smk.wildcards.method, template_library(bundle.manifest))
    rows = np.flatnonzero(proteome["draw"] < smk.params.share)
    proteins: Any = proteome.iloc[rows].itertuples()
    with thread_mapper(smk.threads) as mapper:
        scored = [scores for scores, _ in model.probabilities_of_all(proteins, mapper)]
    evidence = np.array([site_evidence(scores, model.ligand) for scores in scored])
    has_site = np.array([scores[model.ligand].max() >= model.threshold for scores in scored])
    write_arrays({"rows": rows, "evidence": evidence, "has_site": has_site}, smk.output[0])
