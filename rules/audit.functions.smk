def audited_rows():
    rows = [study.method_rows(name, ("s-dcnn",))[0] for name in study.having("audit")]
    return with_files(rules.scores, rows)


def leaky_files(dataset):
    pattern = rules.audit_fold.output
    protocols = ["residue_folds", "pwms_on_all", "smote_first", "in_between"]
    only_first_fold = expand(pattern, dataset=dataset, protocol="authors_script", fold=0)
    return each_fold(pattern, dataset=dataset, protocol=protocols) + only_first_fold


def audited_model(wildcards):
    if wildcards.protocol != "in_between":
        return {}
    outputs = rules.train_classifier.output.items()
    return {name: path.format(recipe=study.tuned.name, **wildcards) for name, path in outputs}
