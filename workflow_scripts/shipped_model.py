from dataclasses import replace
from typing import Any

import pandas as pd

from sdcnn.core.bundle import read_arrays, write_bundle
from sdcnn.core.chains import chain_ids, read_chains
from sdcnn.inference.first_pass import GATES
from sdcnn.scoring.predictions import read_predictions, write_predictions
from sdcnn.study.job import job
from sdcnn.study.shipped.ensemble import reserve_predictions
from sdcnn.study.shipped.finishing import final_predictions, finish
from sdcnn.study.shipped.gates import Gates, screened_predictions
from sdcnn.study.shipped.loading import subjects_of
from sdcnn.study.tables.score_tables import write_tsv


@job
def main(smk: Any) -> None:
    subjects = subjects_of(smk.input)
    means = subjects.by_output(read_arrays(smk.input.scores))
    bundle, calls = finish(subjects, means)
    tested = final_predictions(bundle, subjects, read_chains(smk.input.test))
    costs = pd.DataFrame(columns=["ligand"])
    if smk.input.first_pass:
        first_chances, first_means, first_tested = smk.input.first_pass
        gates = Gates(calls, pd.read_csv(first_chances, sep="\t", index_col=0))
        calls, gate = gates.screened_calls, gates.gate()
        bundle = replace(bundle, manifest={**bundle.manifest, GATES: {gates.ligand: gate}})
        costs = pd.DataFrame([gates.costs(means, subjects.by_output(read_arrays(first_means)))])
        tested = screened_predictions(tested, read_predictions(first_tested), gate)
    write_bundle(bundle, smk.output.bundle)
    calls.chances.to_csv(smk.output.chances, sep="\t")
    write_tsv(costs, smk.output.first_pass)
    write_tsv(calls.first_ligand_table(set(chain_ids([smk.input.baseline]))), smk.output.calls)
    write_tsv(calls.confusion(), smk.output.confusion)
    write_predictions(reserve_predictions(subjects, means), smk.output.reserve)
    write_predictions(tested, smk.output.test)
