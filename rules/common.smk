# What several stages use. A stage's own functions are in its .functions.smk file, since
# `snakemake --lint` keeps functions and rules apart.
import json
import re
from pathlib import Path

from sdcnn.core.errors import InputError
from sdcnn.core.published_sets import PUBLISHED_SETS
from sdcnn.methods.registry import HEAD_METHODS
from sdcnn.study.captions import caption_of
from sdcnn.study.config import complete_config, stop
from sdcnn.study.fingerprint import fingerprint
from sdcnn.study.freshness import content_digest, keep_records_in
from sdcnn.study.plan import BASELINE, SHIPPED, Study

ROOT = Path(workflow.basedir)
TABLE_FORMS = ("tsv", "md", "tex")


try:
    config.update(complete_config(config, ROOT / "config.yaml"))
except InputError as error:
    stop(error)
study = Study(config)
RECORDS_MARKER = keep_records_in(Path("results/records"), Path(".snakemake"))


wildcard_constraints:
    dataset=r"[\w-]+",
    encoder=r"\d+M[\d-]+int8",
    evaluation="cv|test",
    fold=r"\d+",
    method=r"[\w-]+",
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


def each_fold(pattern, **wildcards):
    return expand(pattern, fold=study.folds, allow_missing=True, **wildcards)


def dataset_ligands(wildcards):
    return study.dataset(wildcards.dataset)["ligands"]


def dataset_folds(wildcards):
    """The baseline is a part of the pool, and is scored on the pool's folds."""
    dataset = SHIPPED if wildcards.dataset == BASELINE else wildcards.dataset
    return rules.folds.output[0].format(dataset=dataset)


def labelled_file(name):
    """Where a published set or a user's set is read from."""
    if name in PUBLISHED_SETS:
        return rules.fetch_source.output[0].format(source=PUBLISHED_SETS[name].source)
    return name


def labelled_digest(names):
    """A published set is pinned by its checksum, so only users' files can change."""
    return content_digest(name for name in names if name not in PUBLISHED_SETS)


def embeddings(dataset, encoders):
    return expand(rules.embed.output, dataset=dataset, encoder=[e.name for e in encoders])


def with_files(maker, rows):
    """The rows of a table, each with the rule `maker`'s output for each of its models."""
    pattern = maker.output[0]
    return [
        row | {"files": [pattern.format(model=m, **row) for m in row["models"]]} for row in rows
    ]


def first_seeds(rows):
    return [row | {"models": row["models"][:1]} for row in rows]


def table_files(name, category="Tables"):
    """The TSV, which the report shows, and the two forms for reading."""
    tsv, *others = (f"results/tables/{name}.{form}" for form in TABLE_FORMS)
    return [report(tsv, "report/caption.rst", category=category), *others]


def figure_files(name):
    png, pdf = (f"results/figures/{name}.{form}" for form in ("png", "pdf"))
    return [report(png, "report/caption.rst", category="Figures"), pdf]


def caption(wildcards, output):
    return caption_of(Path(output[0])).in_full


def files_of(rows):
    return [file for row in rows for file in row["files"]]
