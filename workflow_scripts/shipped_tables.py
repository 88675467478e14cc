from typing import Any

import pandas as pd

from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.figures.curves import reliability_figure
from sdcnn.study.figures.style import save
from sdcnn.study.job import job
from sdcnn.study.shipped.model_card import added_data_table, shipped_table
from sdcnn.study.tables.markdown import plain_markdown, scores_markdown
from sdcnn.study.tables.score_tables import read_table, write_table


@job
def main(smk: Any) -> None:
    keys = [(row["method"], row["evaluation"]) for row in smk.params.rows]
    predictions = dict(zip(keys, map(read_predictions, smk.input.predictions), strict=True))
    bootstrap = smk.params.replicates, smk.params.seed
    scores = shipped_table(predictions, smk.params.sets["test"], *bootstrap)
    write_table(scores, scores_markdown(scores), *smk.output.scores)
    baseline = read_predictions(smk.input.baseline), smk.params.sets["baseline"]
    added = added_data_table(predictions["balanced", "cv"], *baseline, *bootstrap)
    write_table(added, scores_markdown(added), *smk.output.added_data)
    step = pd.concat(map(read_table, smk.input.protein_step))
    write_table(step, plain_markdown(step), *smk.output.protein_step)
    save(reliability_figure(predictions), smk.output.reliability)
