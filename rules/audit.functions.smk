def audited_rows():
    """S-DCNN's first seed, which the leaky protocols share."""
    rows = [row for name in study.having("audit") for row in study.method_rows(name, ("s-dcnn",))]
    return with_files(rules.scores, first_seeds(rows))


def audit_settings(wildcards):
    seed = {"seed": study.seed(int(wildcards.repeat))}
    return config["network"]["training"] | config["network"]["tuned"] | config["folds"] | seed


def leaky_files(dataset):
    """A list for each seed. Only the authors' script has more than the first."""
    pattern = expand(rules.audit_fold.output, dataset=dataset, allow_missing=True)
    protocols = ["residue_folds", "pwms_on_all", "smote_first"]
    once = each_fold(pattern, protocol=protocols, repeat=0)
    once += expand(rules.audit_probes.output, dataset=dataset)
    repeats = range(config["verdict_seeds"])
    first, *later = expand(pattern, protocol="authors_script", fold=0, repeat=repeats)
    return [[*once, first], *([file] for file in later)]


def probed_models(wildcards):
    return {
        f"{method} {name}": fold_outputs(name, wildcards.dataset, study.models(method)[0])
        for method in ("s-dcnn", "dcnn")
        for name in ("member", "predictions")
    }
