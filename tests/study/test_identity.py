import pandas as pd
import pytest
from sklearn.metrics import matthews_corrcoef

from sdcnn.study.tables.identity import identity_table


def test_pooled_rows_call_each_set_at_its_own_threshold(tmp_path):
    rows, nearest, labels = [], {}, [True, True, False, False]
    for name, threshold in (("a", 0.7), ("b", 0.3)):
        frame = {"id": "x", "label": labels, "probability": [0.9, 0.5, 0.4, 0.1]}
        pd.DataFrame(frame).assign(threshold=threshold).to_csv(tmp_path / name, sep="\t")
        nearest[name] = tmp_path / f"{name}.nearest"
        nearest[name].write_text("id\tidentity\nx\t0\n")
        rows.append({"dataset": name, "method": "m", "models": ["m"], "files": [tmp_path / name]})
    pooled = identity_table(rows, nearest, 20, 0).iloc[-1]
    assert (pooled["dataset"], pooled["chains"]) == ("all test sets", 2)
    assert pooled["mcc"] == pytest.approx(matthews_corrcoef(labels * 2, [1, 0, 0, 0, 1, 1, 1, 0]))
