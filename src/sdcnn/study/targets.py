"""The files behind each named target."""

from sdcnn.study.paths import NEAREST
from sdcnn.study.plan import Study

ANALYSES = {
    "table1": (["table1"], []),
    "table2": (["table2"], []),
    "table3": (["table3"], []),
    "table4": (["table4"], []),
    "table5": (["table5"], ["table5_curves", "speed"]),
    "figure1": ([], ["figure1"]),
    "figure2": ([], ["figure2"]),
    "figure3": ([], ["figure3"]),
    "figure5": (["figure5"], ["figure5"]),
    "figure6": ([], ["figure6"]),
    "figure7": ([], ["figure7"]),
    "audit": (["audit"], ["audit"]),
    "claims": (["claims"], []),
}
"""The tables and the figures of each."""


def _outputs(tables: list[str], figures: list[str]) -> list[str]:
    return [f"results/tables/{name}.{form}" for name in tables for form in ("tsv", "md")] + [
        f"results/figures/{name}.{form}" for name in figures for form in ("png", "pdf")
    ]


def outputs_by_target(study: Study) -> dict[str, list[str]]:
    """An analysis that no data set lists has no target."""
    targets = {name: _outputs(*made) for name, made in ANALYSES.items() if study.having(name)}
    if any(study.datasets[name]["test"] for name in study.having("table5")):
        targets["table5"] += _outputs(["identity"], [])
    targets["figure4"] = _outputs([], ["figure4"])
    for name, dataset in study.datasets.items():
        targets[f"{name}_results"] = [
            *_outputs([f"{name}_scores"], [f"{name}_curves"]),
            *(f"results/bundles/{name}.{method}.sdcnn" for method in study.bundled(name)),
            *([NEAREST.format(dataset=name)] if dataset["test"] else []),
        ]
    return targets
