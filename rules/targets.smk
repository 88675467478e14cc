include: "targets.functions.smk"


# table1, figure5, audit, atp388_results and so on.
for target, outputs in outputs_by_target().items():

    rule:
        name:
            target
        input:
            outputs,


for dataset in study.datasets:

    rule:
        name:
            f"{dataset}_folds"
        input:
            each_fold(rules.fold_chains.output, dataset=dataset),


rule unlisted_target:
    """Say which key of the config would add a target."""
    input:
        explain_unlisted,
    output:
        "{target}",
    wildcard_constraints:
        target=unlisted_targets(),


rule settings:
    """Write every setting of this run, for the report."""
    input:
        RECORDS_MARKER,
    output:
        report("results/flow/config.json", "report/config.rst", category="Settings"),
    log:
        "results/logs/settings.log",
    localrule: True
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=100,
        runtime=5,
    params:
        config=lambda wildcards: json.dumps(config),
    shell:
        "printf '%s\\n' {params.config:q} >{output:q} 2>{log:q}"


rule local_structure:
    """The accuracy of the predictor that stands in for ANGLOR."""
    input:
        rules.local_structure_table.output,


rule fetch:
    """Download all that the study needs, for machines without internet."""
    input:
        downloads(),


rule publish:
    """Copy the finished tables, figures, folds and test predictions to results/reference."""
    input:
        lambda wildcards: files_of(finished_test_rows()),
        copied=lambda wildcards: finished_outputs(),
    log:
        "results/logs/publish.log",
    localrule: True
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        seed=config["seed"],
        rows=lambda wildcards: finished_test_rows(),
        reference="results/reference",
        code=code("publish"),
    script:
        "../workflow_scripts/publish.py"


rule verify:
    """Compare the finished tables with the reference run's, and fail if they differ."""
    input:
        lambda wildcards: [path for path in finished_outputs() if path.endswith(".tsv")],
    log:
        "results/logs/verify.log",
    localrule: True
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        reference=lambda wildcards: str(ROOT / "results" / "reference"),
        code=code("verify"),
    script:
        "../workflow_scripts/verify.py"
