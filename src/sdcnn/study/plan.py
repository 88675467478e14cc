"""The plan of a study: which models stand behind each method, table and figure."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from sdcnn.core.published_sets import PUBLISHED_SETS
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.inference.tracks.form import describe_sources
from sdcnn.methods.paper.recipes import Recipe, Shape
from sdcnn.study.config import HEAD_METHODS

SMOTE_METHODS = ("s-dcnn", "s-svm", "s-rf")
BUNDLED_METHODS = ("s-dcnn", "dcnn", *HEAD_METHODS)
ATP_388_BYTES = 300_000
SHIPPED, BASELINE = "_shipped", "_baseline"
"""Data sets that users' names cannot clash with: all binding data, and its part in ATP-388."""

Row = dict[str, Any]
"""A table's labelling columns, and under `models` the models whose scores are averaged."""


class Study:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config
        self.datasets: dict[str, Any] = config["datasets"]
        self.folds = range(config["folds"]["count"])
        self.tuned = Recipe(shape=Shape(**config["network"]["tuned"]))
        self.track_sources = config["local_structure"]["tracks"]

    def having(self, analysis: str) -> list[str]:
        return [name for name, d in self.datasets.items() if analysis in d["analyses"]]

    def evaluations(self, dataset: str) -> list[str]:
        return ["cv", "test"] if self.datasets[dataset]["test"] else ["cv"]

    def scale(self, dataset: str) -> float:
        """Roughly, its size over ATP-388's, and at least 1: what resources are multiplied by."""
        if dataset not in self.datasets:
            return 4.0
        train = self.datasets[dataset]["train"]
        if train in PUBLISHED_SETS:
            return max(1.0, PUBLISHED_SETS[train].chains / 388)
        packing = 5 if train.endswith((".gz", ".bz2", ".xz")) else 1
        return max(1.0, packing * Path(train).stat().st_size / ATP_388_BYTES)

    def encoder(self, method: str) -> EncoderSpec:
        head = self.config["heads"][method]
        return EncoderSpec(head["encoder"], tuple(sorted(head["layers"])))

    def stacked(self, method: str) -> list[str]:
        """The methods whose heads a method averages, its own first."""
        return list(dict.fromkeys([method, *self.config["heads"][method]["partners"]]))

    def models(self, method: str) -> list[str]:
        if method in HEAD_METHODS:
            return [method]
        draws = range(self.config["undersampling_draws"])
        recipes = {
            "s-dcnn": [self.tuned],
            "dcnn": [replace(self.tuned, balance="none")],
            "rus-dcnn": [replace(self.tuned, balance=f"rus{draw}") for draw in draws],
            "s-svm": [Recipe("svm")],
            "s-rf": [Recipe("rf")],
        }
        return [recipe.name for recipe in recipes[method]]

    def classifier_settings(self, model: str) -> dict[str, Any]:
        """Only those that the model uses, so that changing another's retrains nothing."""
        seed = {"seed": self.config["seed"]}
        settings: dict[str, dict[str, Any]] = {
            "cnn": self.config["network"]["training"] | seed,
            "rf": {"trees": self.config["forest_trees"]} | seed,
            "svm": {},
        }
        return settings[Recipe.parse(model).classifier]

    def bundled(self, dataset: str) -> list[str]:
        return [m for m in self.datasets[dataset]["methods"] if m in BUNDLED_METHODS]

    def _row(self, dataset: str, evaluation: str, method: str, **columns: Any) -> Row:
        tracks = "not used" if method in HEAD_METHODS else describe_sources(self.track_sources)
        names = {"dataset": dataset, "evaluation": evaluation, "method": method}
        origin = {"trained_on": Path(self.datasets[dataset]["train"]).name, "tracks": tracks}
        return {**names, "models": self.models(method), **columns, **origin}

    def method_rows(self, dataset: str, among: tuple[str, ...] | None = None) -> list[Row]:
        listed = self.datasets[dataset]["methods"]
        return [
            self._row(dataset, evaluation, method)
            for evaluation in self.evaluations(dataset)
            for method in among or listed
            if method in listed
        ]

    def _network_row(self, dataset: str, recipe: Recipe, **columns: Any) -> Row:
        shape = asdict(recipe.shape) if recipe.shape else {}
        columns |= {**shape, "tuned": recipe == self.tuned, "models": [recipe.name]}
        return self._row(dataset, "cv", "s-dcnn", **columns)

    def _dataset_rows(self, analysis: str, dataset: str) -> Iterator[Row]:
        network = self.config["network"]
        if analysis == "table1":
            shape = Shape(**network["untuned"])
            untuned = [Recipe(features=f, shape=shape) for f in self.config["feature_sets"]]
            for recipe in (*untuned, self.tuned):
                yield self._network_row(dataset, recipe, features=recipe.features)
        elif analysis == "figure5":
            for setting, values in network["sweep"].items():
                for value in values:
                    shape = Shape(**network["tuned"] | {setting: value})
                    yield self._network_row(dataset, Recipe(shape=shape), varied=setting)
        elif analysis in ("figure6", "figure7"):
            among = SMOTE_METHODS if analysis == "figure6" else ("s-dcnn",)
            yield from (r for r in self.method_rows(dataset, among) if r["evaluation"] == "test")
        elif analysis == "table5":
            yield from self.method_rows(dataset, ("s-dcnn", *HEAD_METHODS))
        elif analysis == "claims":
            yield from self.method_rows(dataset, ("s-dcnn",))
        else:
            yield from self.method_rows(dataset, ("s-dcnn", "dcnn", "rus-dcnn", "s-svm", "s-rf"))

    def rows(self, target: str) -> list[Row]:
        """The rows behind an analysis, or behind `DATASET_scores`."""
        if target.endswith("_scores"):
            return self.method_rows(target.removesuffix("_scores"))
        return [row for name in self.having(target) for row in self._dataset_rows(target, name)]
