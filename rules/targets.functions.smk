from functools import cache

from sdcnn.study.analyses import ANALYSES


def tables_and_figures(tables, figures):
    return [
        *expand("results/tables/{name}.{form}", name=tables, form=TABLE_FORMS),
        *expand("results/figures/{name}.{form}", name=figures, form=["png", "pdf"]),
    ]


def outputs_by_target():
    """An analysis that no data set lists has no target."""
    targets = {name: tables_and_figures(*ANALYSES[name]) for name in ANALYSES if study.having(name)}
    if study.tested_rows("table5"):
        targets["table5"] += rules.identity_table.output
    targets["figure4"] = list(rules.flow_chart.output)
    for name, dataset in study.datasets.items():
        targets[f"{name}_results"] = [
            *tables_and_figures([f"{name}_scores"], [f"{name}_curves"]),
            *expand(rules.bundle.output, dataset=name, method=study.bundled(name)),
            *expand(rules.nearest_chains.output, dataset=[name] if dataset["test"] else []),
            *expand(rules.ligand_table.output, dataset=[name] if dataset["ligands"][1:] else []),
        ]
    return targets


def study_outputs():
    return sorted({str(path) for outputs in outputs_by_target().values() for path in outputs})


@cache
def requested_files():
    targets = outputs_by_target() | {"all": study_outputs(), "shipped_models": shipped_outputs()}
    targets["local_structure"] = rules.local_structure_table.output
    return {file for name in workflow.dag_settings.targets for file in targets.get(name, [name])}


def is_finished(path):
    """Whether it exists, or another target of this call makes it."""
    return Path(path).exists() or path in requested_files()


def shipped_outputs():
    return [*rules.shipped_tables.output, *rules.shipped_ligands.output]


def finished_outputs():
    """What `publish` copies. Being inputs, any that are out of date are remade first."""
    wanted = [*study_outputs(), *shipped_outputs(), *rules.local_structure_table.output]
    files = [str(path) for path in wanted if is_finished(path) and not path.endswith(".sdcnn")]
    folds = {name: rules.folds.output[0].format(dataset=name) for name in study.datasets}
    return files + [file for name, file in folds.items() if Path(file).exists() or is_scored(name)]


def is_scored(dataset):
    return is_finished(rules.score_table.output[0].format(table=f"{dataset}_scores"))


def finished_test_rows():
    rows = [row for name in study.datasets for row in study.tested_rows(f"{name}_scores")]
    rows = with_files(rules.predictions, first_seeds(rows))
    return [row for row in rows if Path(row["files"][0]).exists() or is_scored(row["dataset"])]


def downloads():
    """Everything that needs the internet."""
    parts = {name for d in study.datasets for part in PARTS for name in study.part(d, part)}
    methods = {method for d in study.datasets.values() for method in d["methods"]}
    encoders = {encoder.name for method in methods for encoder in study.encoders(method)}
    return [
        *sorted({labelled_file(name) for name in parts & PUBLISHED_SETS.keys()}),
        *expand(rules.fetch_encoder.output, encoder=sorted(encoders)),
        *(rules.fetch_predictor.output if config["predict"]["inputs"] else []),
    ]


def unlisted_targets():
    """A pattern for the targets, tables and figures that only another config would have."""
    analysis = one_of(name for name in ANALYSES if not study.having(name))
    dataset = rf"(?!(?:{one_of([*study.datasets, 'table5'])})_[a-z]+\b)[\w-]+"
    name = rf"(?:{analysis}|{dataset}_(?:results|folds|scores|curves))"
    return rf"{name}|results/(?:tables|figures)/{name}\.\w+"


def explain_unlisted(wildcards):
    if (name := Path(wildcards.target).stem) in ANALYSES:
        stop(f"no data set lists {name}. Add it to datasets.NAME.analyses in the config.")
    name = name.rpartition("_")[0]
    stop(f"there is no data set {name}. Add datasets.{name} to the config.")
