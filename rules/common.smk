import json
import re
import sys
from pathlib import Path

from sdcnn.core.published_sets import PUBLISHED_SETS
from sdcnn.core.sources import SOURCES
from sdcnn.core.errors import InputError
from sdcnn.inference.tracks.builtin import ENCODER as STRUCTURE_ENCODER
from sdcnn.inference.tracks.builtin import WEIGHTS as STRUCTURE_WEIGHTS
from sdcnn.methods.paper.recipes import NAME_PATTERN as RECIPE_PATTERN
from sdcnn.methods.paper.recipes import Recipe
from sdcnn.study import paths
from sdcnn.study.config import HEAD_METHODS, complete_config
from sdcnn.core.fingerprint import PACKAGE, fingerprint
from sdcnn.study.paths import prediction_files, score_files
from sdcnn.study.plan import BASELINE, BUNDLED_METHODS, SHIPPED, Study
from sdcnn.study.targets import outputs_by_target

ROOT = Path(workflow.basedir)
RULE_FILES = sorted(ROOT.glob("rules/*.smk"))
EMBEDDING_STORE = f"store-{fingerprint(PACKAGE / 'encoders/encoder.py')}"

try:
    config.update(complete_config(config, ROOT / "config.yaml"))
except InputError as error:
    sys.exit(f"Error: {error}")
study = Study(config)
TARGETS = outputs_by_target(study)


wildcard_constraints:
    dataset=r"[\w-]+",
    encoder=r"\d+M[\d-]+int8",
    evaluation="cv|test",
    fold=r"\d+",
    method=r"[a-z-]+",
    model=r"[^/]+",
    shard=r"\d+",


def one_of(names):
    return "|".join(map(re.escape, names)) or "(?!)"


def code(script):
    """As a parameter, this reruns a rule when a library module that it uses changes."""
    return fingerprint(ROOT / "workflow_scripts" / f"{script}.py")


def size(wildcards):
    return study.scale(wildcards.dataset) if wildcards.get("dataset") else 1


def megabytes(fixed, for_atp388=0):
    return lambda wildcards, attempt: round(attempt * (fixed + for_atp388 * size(wildcards)))


def minutes(for_atp388):
    return lambda wildcards, attempt: round(attempt * for_atp388 * size(wildcards))


def training_minutes(wildcards, attempt):
    """Enough for all 60 epochs. An SVM's time grows with the square of its rows."""
    recipe = Recipe.parse(wildcards.model)
    if not recipe.shape:
        return round(attempt * 60 * size(wildcards) ** (2 if recipe.classifier == "svm" else 1))
    effort = max(1, recipe.shape.filters / 16) ** 1.5 * max(1, 4 / recipe.shape.batch)
    return round(attempt * 20 * effort * size(wildcards))


def each_fold(pattern, **wildcards):
    return expand(pattern, fold=study.folds, allow_missing=True, **wildcards)


def dataset_settings(*keys):
    return lambda wildcards: {key: study.datasets[wildcards.dataset][key] for key in keys}


def dataset_files(wildcards):
    files = {}
    for part in ("train", "test"):
        if (name := study.datasets[wildcards.dataset][part]) in PUBLISHED_SETS:
            files[part] = rules.fetch_source.output[0].format(source=PUBLISHED_SETS[name].source)
        elif name:
            files[part] = name
    return files


def alignments_for_families(wildcards):
    return rules.align.output[0] if study.datasets[wildcards.dataset]["split"] == "family" else []


def alignments_for_templates(wildcards):
    return rules.align.output[0] if config["heads"][wildcards.model]["templates"] else []


def embeddings(dataset, encoder):
    return rules.embed.output[0].format(dataset=dataset, encoder=encoder.name)


def head_embeddings(wildcards):
    return embeddings(wildcards.dataset, study.encoder(wildcards.model))


def encoder_names(method):
    """Those that a method reads, in the order of its heads."""
    if method in HEAD_METHODS:
        return [study.encoder(name).name for name in study.stacked(method)]
    return [STRUCTURE_ENCODER.name] if "builtin" in study.track_sources.values() else []


def all_embeddings(dataset, method):
    return expand(rules.embed.output, dataset=dataset, encoder=encoder_names(method))


def stacked_heads(wildcards):
    names = dict(wildcards.items()) | {"model": study.stacked(wildcards.model)}
    return expand(rules.train_head.output, **names)


def head_settings(wildcards):
    settings = config["head_training"] | {"seed": config["seed"]}
    if wildcards.dataset == SHIPPED:
        settings["max_epochs"] = config["shipped"]["max_epochs"]
    return settings


def track_inputs(wildcards):
    settings, inputs = config["local_structure"], {}
    used = study.track_sources.values()
    if "builtin" in used:
        inputs["weights"] = str(STRUCTURE_WEIGHTS)
        inputs["embeddings"] = embeddings(wildcards.dataset, STRUCTURE_ENCODER)
    if "netsurfp3" in used:
        inputs["netsurfp3"] = settings["netsurfp3"]
    if "anglor" in used and settings["anglor"]["command"]:
        shards = range(settings["anglor"]["shards"])
        inputs["anglor"] = expand(rules.anglor.output, dataset=wildcards.dataset, shard=shards)
    elif "anglor" in used:
        inputs["anglor"] = sorted(map(str, Path(settings["anglor"]["folder"]).glob("*/*")))
    return inputs


def bundle_inputs(wildcards):
    names = {"dataset": wildcards.dataset, "model": study.models(wildcards.method)[0]}
    builtin = wildcards.method not in HEAD_METHODS and "builtin" in study.track_sources.values()
    return {
        "members": each_fold(rules.stack_head.output.member, **names),
        "predictions": each_fold(rules.stack_head.output.predictions, **names),
        "local_structure": str(STRUCTURE_WEIGHTS) if builtin else [],
    }


def bundle_description(wildcards):
    method = wildcards.method
    description = {"method": method, "dataset": wildcards.dataset, "folds": config["folds"]}
    if method in HEAD_METHODS:
        templates = config["heads"][method]["templates"]
        own = {"kind": "head", "uses_templates": templates}
        settings = head_settings(wildcards)
    else:
        own = {"kind": "paper", "tracks": study.track_sources}
        settings = config["network"]["training"] | config["network"]["tuned"]
    own["encoders"] = encoder_names(method)
    return description | own | {"settings": settings, "seed": config["seed"]}


def tested(datasets):
    return [name for name in datasets if study.datasets[name]["test"]]


def tested_rows(analysis):
    return [row for row in study.rows(analysis) if row["evaluation"] == "test"]


def curve_rows(wildcards):
    """Each data set's test curves, or its cross-validated ones if it has no test part."""
    name = wildcards.figure.removesuffix("_curves")
    rows = study.rows(name if name in ("figure6", "figure7", "table5") else f"{name}_scores")
    return [row for row in rows if row["evaluation"] == study.evaluations(row["dataset"])[-1]]


def claim_rows():
    claimed = study.having("claims")
    return {
        analysis: [row for row in study.rows(analysis) if row["dataset"] in claimed]
        for analysis in ("table1", "table2", "figure5", "claims")
    }


def audited_rows():
    return [study.method_rows(name, ("s-dcnn",))[0] for name in study.having("audit")]


def audit_folds():
    pattern, datasets = rules.audit_fold.output, study.having("audit")
    protocols = ["residue_folds", "pwms_on_all", "smote_first", "in_between"]
    only_first_fold = expand(pattern, dataset=datasets, protocol="authors_script", fold=0)
    return each_fold(pattern, dataset=datasets, protocol=protocols) + only_first_fold


def audited_model(wildcards):
    if wildcards.protocol != "in_between":
        return {}
    outputs = rules.train_classifier.output.items()
    return {name: path.format(model=study.tuned.name, **wildcards) for name, path in outputs}


def residue_figure_inputs(wildcards):
    dataset = study.having(wildcards.figure)[0]
    chains = [rules.chains.output.train, rules.chains.output.test]
    inputs = {"chains": expand(chains, dataset=dataset)}
    if wildcards.figure == "figure1":
        inputs["tracks"] = rules.tracks.output[0].format(dataset=dataset)
    return inputs


def shipped_rows():
    return [
        {"dataset": SHIPPED, "evaluation": evaluation, "method": method, "models": [method]}
        for method in HEAD_METHODS
        for evaluation in ("cv", "test")
    ]


def study_outputs():
    return sorted({path for outputs in TARGETS.values() for path in outputs})


def finished_outputs():
    """What `publish` copies. Being inputs, any that are out of date are remade first."""
    wanted = study_outputs() + list(rules.shipped_tables.output)
    wanted += list(rules.local_structure_table.output)
    tested_models = [row for name in study.datasets for row in tested_rows(f"{name}_scores")]
    wanted += prediction_files(tested_models)
    return [path for path in wanted if Path(path).exists() and not path.endswith(".sdcnn")]


def downloads():
    """Everything that needs the internet."""
    parts = [d[part] for d in study.datasets.values() for part in ("train", "test")]
    sources = {PUBLISHED_SETS[name].source for name in parts if name in PUBLISHED_SETS}
    methods = {method for d in study.datasets.values() for method in d["methods"]}
    encoders = {name for method in methods for name in encoder_names(method)}
    return (
        expand(rules.fetch_source.output, source=sorted(sources))
        + expand(rules.fetch_encoder.output, encoder=sorted(encoders))
        + (list(rules.fetch_predictor.output) if config["predict"]["inputs"] else [])
    )


def predictor_bundle():
    model = config["predict"]["model"]
    return [] if model in HEAD_METHODS else [model]
