from typing import Any

from sdcnn.core.bundle import read_arrays, write_bundle
from sdcnn.core.chains import chain_ids, read_chains
from sdcnn.scoring.predictions import write_predictions
from sdcnn.study.job import job
from sdcnn.study.shipped.ensemble import reserve_predictions
from sdcnn.study.shipped.finishing import final_predictions, finish
from sdcnn.study.shipped.loading import subjects_of
from sdcnn.study.tables.score_tables import write_tsv


@job
def main(smk: Any) -> None:
    subjects, test = subjects_of(smk.input), read_chains(smk.input.test)
    means = {int(n): subjects.by_output(s) for n, s in read_arrays(smk.input.scores).items()}
    bundle, calls = finish(subjects, means)
    write_bundle(bundle, smk.output.bundle)
    write_tsv(calls.first_ligand_table(set(chain_ids([smk.input.baseline]))), smk.output.calls)
    write_tsv(calls.confusion(), smk.output.confusion)
    write_predictions(reserve_predictions(subjects, means), smk.output.reserve)
    write_predictions(final_predictions(bundle, subjects, test), smk.output.test)
