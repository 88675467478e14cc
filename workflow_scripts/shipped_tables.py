from typing import Any

from sdcnn.methods.registry import HEAD_METHODS
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.figures.curves import reliability_figure
from sdcnn.study.figures.style import save
from sdcnn.study.job import job
from sdcnn.study.shipped.model_card import added_data_table, by_method, shipped_table
from sdcnn.study.tables.printing import write_table
from sdcnn.study.tables.score_tables import read_table


@job
def main(smk: Any) -> None:
    baseline, bootstrap = (
        read_predictions(smk.input.baseline),
        (smk.params.replicates, smk.params.seed),
    )
    predictions = {
        (method, evaluation): read_predictions(smk.input[evaluation][number])
        for number, method in enumerate(HEAD_METHODS)
        for evaluation in ("cv", "reserve", "test")
    }
    for method in HEAD_METHODS:
        pooled = predictions[method, "cv"]
        predictions[method, "cv"] = pooled[pooled["id"].isin(baseline["id"])]
    scores = shipped_table(predictions, smk.params.test, *bootstrap)
    write_table(scores, *smk.output.scores)
    added = added_data_table(predictions["balanced", "cv"], baseline, *bootstrap)
    write_table(added, *smk.output.added_data)
    for name in ("calls", "confusion", "first_pass"):
        table = by_method(map(read_table, smk.input[name]))
        write_table(table, *smk.output[name])
    save(reliability_figure(predictions), smk.output.reliability)
