def table_rows(wildcards):
    return with_files(rules.scores, study.rows(wildcards.table))


def identity_rows():
    return with_files(rules.predictions, first_seeds(study.tested_rows("table5")))


def nearest_files():
    datasets = (row["dataset"] for row in identity_rows())
    return {name: rules.nearest_chains.output[0].format(dataset=name) for name in datasets}


def claim_rows():
    claimed = study.having("claims")
    return {
        name: with_files(rules.scores, (r for r in study.rows(name) if r["dataset"] in claimed))
        for name in ("table1", "table2", "figure5", "claims")
    }


def listed_methods(wildcards):
    return study.datasets[wildcards.dataset]["methods"]


def fold_predictions(dataset, methods):
    return {method: fold_outputs("predictions", dataset, method) for method in methods}


def described_methods(wildcards):
    rows = study.rows("table5") if wildcards.table == "table5" else []
    return {row["method"]: study.describe(row["method"]) for row in rows}
