"""Filling in and checking a study's settings, before any job starts."""

import json
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NoReturn

import jsonschema
import yaml

from sdcnn.core.chains import UNNAMED
from sdcnn.core.errors import InputError
from sdcnn.core.published_sets import PUBLISHED_SETS, SETS_IN_BRIEF
from sdcnn.core.text import require_utf8
from sdcnn.encoders.checkpoints import CHECKPOINTS
from sdcnn.methods.registry import HEAD_METHODS, METHODS
from sdcnn.study.analyses import ANALYSES

SCHEMA = Path(__file__).with_name("config.schema.yaml")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
DATASET_DEFAULTS = {
    "test": None,
    "split": "family",
    "read_u_as": "U",
    "methods": ["s-dcnn", "fast"],
    "analyses": [],
}


def stop(message: object) -> NoReturn:
    """Snakemake would show an exception with its traceback."""
    sys.exit(f"Error: {message}")


def stop_unless_utf8(path: str) -> None:
    try:
        require_utf8(path)
    except InputError as error:
        stop(error)


def _as_number_like(default: Any, given: Any) -> Any:
    """YAML 1.1 reads 1e-3 as text, and 1e3 or 5.0 is no integer to Python."""
    if isinstance(default, list) and default and isinstance(given, list):
        return [_as_number_like(default[0], item) for item in given]
    if not isinstance(default, int | float) or not _NUMBER.fullmatch(str(given)):
        return given
    number = float(given)
    return int(number) if number.is_integer() and isinstance(default, int) else number


def _overlay(defaults: Any, given: Any) -> Any:
    if not (isinstance(defaults, Mapping) and isinstance(given, Mapping)):
        return _as_number_like(defaults, given)
    return {**defaults, **{key: _overlay(defaults.get(key), given[key]) for key in given}}


def as_list(given: str | list[str] | None) -> list[str]:
    return [given] if isinstance(given, str) and given else list(given or [])


def _schema(outside: object) -> dict[str, Any]:
    schema: dict[str, Any] = yaml.safe_load(SCHEMA.read_text())
    declared = {
        "method": [*METHODS, *(outside if isinstance(outside, dict) else ())],
        "head_method": HEAD_METHODS,
        "analysis": ANALYSES,
        "encoder": CHECKPOINTS,
    }
    schema["$defs"] |= {kind: {"enum": list(names)} for kind, names in declared.items()}
    return schema


def _with_defaults(dataset: Mapping[str, Any]) -> dict[str, Any]:
    published = PUBLISHED_SETS.get(as_list(dataset["train"])[0])
    named, given = as_list(dataset.get("ligand")), dataset.get("ligand_codes", {})
    ligands = named or [published.ligand if published else UNNAMED]
    codes = {name: [name] if named else [] for name in ligands}
    codes |= given if isinstance(given, dict) else {ligands[0]: given}
    defaults = DATASET_DEFAULTS | ({"methods": ["fast"]} if ligands[1:] else {})
    return {**defaults, **dataset, "ligands": ligands, "codes": codes}


def _ligand_conflicts(dataset: Mapping[str, Any]) -> Iterator[str]:
    for stray in dataset["codes"].keys() - dataset["ligands"]:
        yield f"ligand_codes: {stray} is not under ligand"
    if len(dataset["ligands"]) == 1:
        return
    if isinstance(dataset.get("ligand_codes"), list):
        yield "ligand_codes: say whose they are, as in {ATP: [ATP, ANP]}"
    if len({name.upper() for name in dataset["ligands"]}) < len(dataset["ligands"]):
        yield "ligand: two names differ only in case"
    if set(dataset["methods"]) - set(HEAD_METHODS) or set(dataset["analyses"]) - {"table5"}:
        yield f"ligand: only {', '.join(HEAD_METHODS)} and table5 take several ligands"
    if PUBLISHED_SETS.keys() & {*as_list(dataset["train"]), *as_list(dataset["test"])}:
        yield "ligand: a published set has one ligand"


def _conflicts(config: Mapping[str, Any]) -> Iterator[str]:
    """What is wrong that a schema cannot say."""
    for name, dataset in config["datasets"].items():
        yield from (f"datasets.{name}.{problem}" for problem in _ligand_conflicts(dataset))
        for part in ("train", "test"):
            for value in (values := as_list(dataset[part])):
                if value in PUBLISHED_SETS and len(values) > 1:
                    yield f"datasets.{name}.{part}: a list may hold only structures, not {value}"
                elif value not in PUBLISHED_SETS and not Path(value).exists():
                    yield (
                        f"datasets.{name}.{part}: {value} is neither a file nor a published set "
                        f"({SETS_IN_BRIEF})"
                    )
        analyses = set(dataset["analyses"])
        if not dataset["test"] and analyses & {"figure6", "figure7"}:
            yield f"datasets.{name}.analyses: figure6 and figure7 need a test part"
        if "table5" in analyses and not set(HEAD_METHODS) & set(dataset["methods"]):
            yield f"datasets.{name}.analyses: table5 needs one of {', '.join(HEAD_METHODS)}"
        if analyses - {"table5", "figure1", "figure2", "figure3"} and (
            "s-dcnn" not in dataset["methods"]
        ):
            yield f"datasets.{name}.methods: its analyses need s-dcnn"
    for name, head in config["heads"].items():
        if max(head["layers"]) > (depth := CHECKPOINTS[head["encoder"]].depth):
            yield f"heads.{name}.layers: ESM-2 {head['encoder']} has only {depth} layers"
    for name, method in config["outside_methods"].items():
        if name in METHODS:
            yield f"outside_methods.{name}: a built-in method has that name"
        if ("command" in method) == ("embeddings" in method):
            yield f"outside_methods.{name}: give either command or embeddings"
        # Embeddings need not exist yet: they are made from the chains that the workflow writes.
        if "conda" in method and not Path(method["conda"]).is_file():
            yield f"outside_methods.{name}.conda: there is no file {method['conda']}"
    structure = config["local_structure"]
    if "netsurfp3" in structure["tracks"].values() and not structure["netsurfp3"]:
        yield "local_structure.netsurfp3: list the CSV files that the tracks are to come from"


def complete_config(given: Mapping[str, Any], defaults_file: Path) -> dict[str, Any]:
    """Every setting, with those left out taken from `defaults_file`, but for its data sets."""
    defaults = yaml.safe_load(defaults_file.read_text(encoding="utf-8")) | {"datasets": {}}
    config: dict[str, Any] = _overlay(defaults, json.loads(json.dumps(given, default=str)))
    validator = jsonschema.Draft202012Validator(_schema(config["outside_methods"]))
    problems = [
        f"{'.'.join(map(str, error.absolute_path)) or 'top level'}: {error.message}"
        for error in validator.iter_errors(config)
    ]
    if not problems:
        datasets = config["datasets"].items()
        # Stored configs have a share for each model, and all now read the same proteins.
        if shares := config["shipped"].pop("proteome_share", None):
            config["shipped"]["other_proteins_share"] = max(shares.values())
        config["datasets"] = {name: _with_defaults(d) for name, d in datasets if d is not None}
        problems = list(_conflicts(config))
    if problems:
        raise InputError("\n  ".join(["Correct these settings in the config:", *problems]))
    return config
