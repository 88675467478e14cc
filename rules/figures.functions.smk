def residue_figure_inputs(wildcards):
    dataset = study.having(wildcards.figure)[0]
    chains = [rules.chains.output.train, rules.chains.output.test]
    inputs = {"chains": expand(chains, dataset=dataset)}
    if wildcards.figure == "figure1":
        inputs["tracks"] = rules.tracks.output[0].format(dataset=dataset)
    return inputs


def curve_rows(wildcards):
    """Each data set's test curves, or its cross-validated ones if it has no test part."""
    name = wildcards.figure.removesuffix("_curves")
    rows = study.rows(name if name in ("figure6", "figure7", "table5") else f"{name}_scores")
    last = (row for row in rows if row["evaluation"] == study.evaluations(row["dataset"])[-1])
    return with_files(rules.predictions, first_seeds(last))
