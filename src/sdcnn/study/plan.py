"""The plan of a study: which models stand behind each method, table and figure.

A *method* is what the config lists. A *model* is one thing that is trained, five folds of it: a
head method's has the method's name, and a paper method's are named by their recipes.
"""

import os
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any

from sdcnn.core.published_sets import PUBLISHED_SETS
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.inference.tracks.builtin import ENCODER as STRUCTURE_ENCODER
from sdcnn.inference.tracks.form import describe_sources
from sdcnn.methods.paper.recipes import Recipe, Shape
from sdcnn.methods.registry import HEAD_METHODS, METHODS, PAPER_METHODS, with_outside
from sdcnn.study.config import as_list

ATP_388_BYTES = 300_000
SEED_STEP = 1000
"""Between repeats, so that studies with neighbouring seeds share none."""
PART_SCORED = {"cv": "train", "test": "test"}
SHIPPED, BASELINE = "_shipped", "_baseline"
"""All binding data, and its part without the added sets. Users' names cannot clash with these."""

Row = dict[str, Any]
"""A table's labelling columns, and under `models` the models whose scores are averaged."""


@cache
def _file_count(path: str) -> int:
    return max(1, sum(len(files) for _, _, files in os.walk(path)))


class Study:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config
        self.datasets: dict[str, Any] = config["datasets"]
        self.methods = with_outside(config["outside_methods"])
        self.folds = range(config["folds"]["count"])
        self.tuned = Recipe(shape=Shape(**config["network"]["tuned"]))
        self.track_sources = config["local_structure"]["tracks"]

    def dataset(self, name: str) -> Mapping[str, Any]:
        """The settings of a data set in the config, or of one behind the shipped models."""
        pooled = {"train": "shipped.pool", "split": "family"}
        ligands = self.config["shipped"]["ligands"]
        own = {SHIPPED: pooled | {"ligands": ligands}, BASELINE: pooled | {"ligands": ligands[:1]}}
        return own.get(name) or dict(self.datasets[name])

    def part(self, dataset: str, part: str) -> list[str]:
        """The published set, or the files and folders, behind `train` or `test`."""
        return as_list(self.dataset(dataset)[part])

    def fold_settings(self, dataset: str) -> dict[str, Any]:
        source = self.config["shipped" if dataset == SHIPPED else "folds"]
        return {**self.config["folds"], "family_identity": source["family_identity"]}

    def head_settings(self, dataset: str) -> dict[str, Any]:
        own = self.config["shipped"] if dataset == SHIPPED else {}
        settings = {key: own.get(key, value) for key, value in self.config["head_training"].items()}
        return settings | {"seed": self.config["seed"]}

    def having(self, analysis: str) -> list[str]:
        return [name for name, d in self.datasets.items() if analysis in d["analyses"]]

    def evaluations(self, dataset: str) -> list[str]:
        return ["cv", "test"] if self.datasets[dataset]["test"] else ["cv"]

    def scale(self, dataset: str) -> float:
        """Roughly, its size over ATP-388's, and at least 1: what resources are multiplied by."""
        if dataset not in self.datasets:
            return 4.0
        train, *more = self.part(dataset, "train")
        if train in PUBLISHED_SETS:
            return max(1.0, PUBLISHED_SETS[train].chains / 388)
        if more or Path(train).is_dir():  # Structures, with about one chain each.
            return max(1.0, sum(map(_file_count, [train, *more])) / 388)
        packing = 5 if train.endswith((".gz", ".bz2", ".xz")) else 1
        return max(1.0, packing * Path(train).stat().st_size / ATP_388_BYTES)

    def encoder(self, method: str) -> EncoderSpec:
        head = self.config["heads"][method]
        return EncoderSpec(head["encoder"], tuple(sorted(head["layers"])))

    def stacked(self, method: str, dataset: str = "") -> list[str]:
        """The methods whose heads a method averages, the weightiest first."""
        if dataset == SHIPPED and method in self.config["shipped"]["stacks"]:
            return list(self.config["shipped"]["stacks"][method])
        partners = self.config["heads"][method]["partners"] if method in HEAD_METHODS else []
        return list(dict.fromkeys([method, *partners]))

    def uses_templates(self, method: str) -> bool:
        return method in HEAD_METHODS and self.config["heads"][method]["templates"]

    def of_kind(self, *kinds: str) -> list[str]:
        return [name for name, method in self.methods.items() if method.kind in kinds]

    def encoders(self, method: str, dataset: str = "") -> list[EncoderSpec]:
        """Those that a method reads, in the order of its heads."""
        if method in HEAD_METHODS:
            return [self.encoder(name) for name in self.stacked(method, dataset)]
        builtin = method in PAPER_METHODS and "builtin" in self.track_sources.values()
        return [STRUCTURE_ENCODER] if builtin else []

    def describe(self, method: str) -> str:
        """What it reads, in the words that other tools are described in."""
        sizes = ", ".join(dict.fromkeys(encoder.size for encoder in self.encoders(method)))
        reads = f"ESM-2 {sizes}" if sizes else "sequence"
        if method in PAPER_METHODS and sizes:
            return f"{reads}, for local structure"
        return reads + ", templates" * self.uses_templates(method)

    def _repeats(self, recipe: Recipe, dataset: str) -> list[str]:
        """Undersampling's draws, or else several seeds if the data set gives verdicts."""
        seeds = self.config["verdict_seeds"] if dataset in self.having("claims") else 1
        count = self.config["undersampling_draws"] if recipe.resampling == "rus" else seeds
        return [replace(recipe, repeat=number).name for number in range(count)]

    def models(self, name: str, dataset: str = "") -> list[str]:
        """The first is the one that a bundle holds."""
        method = self.methods[name]
        if method.kind != "paper":
            return [name]
        shape = self.tuned.shape if method.classifier == "cnn" else None
        recipe = Recipe(method.classifier, resampling=method.resampling, shape=shape)
        return self._repeats(recipe, dataset)

    def seed(self, repeat: int) -> int:
        return int(self.config["seed"]) + SEED_STEP * repeat

    def seed_of(self, recipe: str) -> int:
        return self.seed(Recipe.parse(recipe).repeat)

    def classifier_settings(self, recipe: str) -> dict[str, Any]:
        """Only those that the recipe uses, so that changing another's retrains nothing."""
        seed = {"seed": self.seed_of(recipe)}
        settings: dict[str, dict[str, Any]] = {
            "cnn": self.config["network"]["training"] | seed,
            "rf": {"trees": self.config["forest_trees"]} | seed,
            "svm": {},
        }
        return settings[Recipe.parse(recipe).classifier]

    def bundled(self, dataset: str) -> list[str]:
        return [m for m in self.datasets[dataset]["methods"] if self.methods[m].makes_bundle]

    def bundle_description(self, dataset: str, method: str) -> dict[str, Any]:
        if method in HEAD_METHODS:
            own = {"uses_templates": self.uses_templates(method)}
            settings = self.head_settings(dataset)
        else:
            own = {"tracks": self.track_sources}
            settings = self.config["network"]["training"] | self.config["network"]["tuned"]
        return {
            "method": method,
            "dataset": dataset,
            "ligands": self.dataset(dataset)["ligands"],
            "folds": self.fold_settings(dataset),
            "kind": self.methods[method].kind,
            **own,
            "encoders": [encoder.name for encoder in self.encoders(method, dataset)],
            "settings": settings,
            "seed": self.config["seed"],
        }

    def _data_name(self, dataset: str, evaluation: str) -> str:
        """The published set's, where that tells it from the other data sets."""
        train, given = (self.part(dataset, p)[0] for p in ("train", PART_SCORED[evaluation]))
        is_alone = sum(self.part(other, "train")[0] == train for other in self.datasets) == 1
        if given in PUBLISHED_SETS and is_alone:
            return given if evaluation == "test" else f"{given}, CV"
        return f"{dataset}, {'test' if evaluation == 'test' else 'CV'}"

    def _row(self, dataset: str, evaluation: str, method: str, **columns: Any) -> Row:
        tracks = describe_sources(self.track_sources) if method in PAPER_METHODS else "not used"
        names = {"dataset": dataset, "evaluation": evaluation, "method": method}
        origin = {"trained_on": Path(self.part(dataset, "train")[0]).name, "tracks": tracks}
        scored_on = Path(self.part(dataset, "test")[0]).name if evaluation == "test" else evaluation
        origin["scored_on"] = scored_on
        origin["data"] = self._data_name(dataset, evaluation)
        return {**names, "models": self.models(method, dataset), **columns, **origin}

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
        models = [recipe.name] if "varied" in columns else self._repeats(recipe, dataset)
        columns |= {**shape, "tuned": recipe == self.tuned, "models": models}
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
            with_smote = tuple(name for name, m in METHODS.items() if m.resampling == "smote")
            among = with_smote if analysis == "figure6" else ("s-dcnn",)
            yield from (r for r in self.method_rows(dataset, among) if r["evaluation"] == "test")
        elif analysis == "table5":
            yield from self.method_rows(dataset, ("s-dcnn", *HEAD_METHODS))
        elif analysis == "claims":
            yield from self.method_rows(dataset, ("s-dcnn",))
        else:
            yield from self.method_rows(dataset, PAPER_METHODS)

    def rows(self, target: str) -> list[Row]:
        """The rows behind an analysis, or behind `DATASET_scores`."""
        if target.endswith("_scores"):
            return self.method_rows(target.removesuffix("_scores"))
        return [row for name in self.having(target) for row in self._dataset_rows(target, name)]

    def tested_rows(self, target: str) -> list[Row]:
        return [row for row in self.rows(target) if row["evaluation"] == "test"]
