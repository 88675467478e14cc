"""Writing the one-file HTML report. report.html holds the page, and this its data."""

import base64
import json
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np

from sdcnn.inference.model import Model
from sdcnn.predictor.outputs import Output
from sdcnn.predictor.results import Result

PAGE = Path(__file__).with_name("report.html")
DATA_MARK = "<!-- data -->"


class Report:
    def __init__(self, file: Output, model: Model) -> None:
        self._file = file
        head, self._tail = PAGE.read_text(encoding="utf-8").split(DATA_MARK)
        file.write(f'{head}<script type="application/x-ndjson" id="data">')
        self._write({"model": Path(model.name).name, "threshold": model.threshold})

    def _write(self, record: dict[str, Any]) -> None:
        # With no "<" in it, users' text cannot close the script element.
        self._file.write(json.dumps(record, separators=(",", ":")).replace("<", "\\u003c") + "\n")

    def add(self, result: Result) -> None:
        protein, scores = result.protein, result.scores
        percents = np.rint(scores.probability * 100).astype(np.uint8)
        record: dict[str, Any] = {
            "id": protein.id,
            "description": protein.description,
            "sequence": protein.sequence,
            "percents": base64.b64encode(percents.tobytes()).decode(),
            "called": np.flatnonzero(result.binding).tolist(),
            "chance": scores.atp_probability,
            "mayBind": scores.may_bind,
            "templates": [astuple(template) for template in scores.templates],
        }
        if protein.observed:
            centres = np.round(protein.observed.centres, 1).tolist()
            record |= {"numbering": result.numbering(), "centres": centres}
        self._write(record)

    def flush(self) -> None:
        self._file.write(f"</script>{self._tail}")
