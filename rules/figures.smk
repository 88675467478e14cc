include: "figures.functions.smk"


rule residue_figure:
    """Figures 1 to 3: angles, energy groups and propensities, over training and test chains."""
    input:
        unpack(residue_figure_inputs),
    output:
        figure_files("{figure}"),
    log:
        "results/logs/residue_figure/{figure}.log",
    wildcard_constraints:
        figure="figure[123]",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        ligands=lambda wildcards: study.dataset(study.having(wildcards.figure)[0])["ligands"],
        caption=caption,
        code=code("residue_figure"),
    script:
        "../workflow_scripts/residue_figure.py"


rule flow_chart:
    """Figure 4: the method, from a chain's windows to the network's calls."""
    input:
        RECORDS_MARKER,
    output:
        figure_files("figure4"),
    log:
        "results/logs/flow_chart.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        network=config["network"]["tuned"],
        caption=caption,
        code=code("flow_chart"),
    script:
        "../workflow_scripts/flow_chart.py"


rule sweep_figure:
    """Figure 5: MCC, sensitivity and AUPRC against layers, filters and batch size."""
    input:
        "results/tables/figure5.tsv",
    output:
        figure_files("figure5"),
    log:
        "results/logs/sweep_figure.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        caption=caption,
        code=code("sweep_figure"),
    script:
        "../workflow_scripts/sweep_figure.py"


rule curve_figure:
    """ROC curves (Figures 6 and 7), or ROC and precision-recall curves."""
    input:
        lambda wildcards: files_of(curve_rows(wildcards)),
    output:
        figure_files("{figure}"),
    log:
        "results/logs/curve_figure/{figure}.log",
    wildcard_constraints:
        figure=r"figure[67]|[\w-]+_curves",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        rows=curve_rows,
        caption=caption,
        code=code("curve_figure"),
    script:
        "../workflow_scripts/curve_figure.py"


rule speed_figure:
    """Plot accuracy against the speed that benchmarks/predict_speed.py measured."""
    input:
        scores="results/tables/table5.tsv",
        speeds=ROOT / "benchmarks/results/predict_speed.tsv",
    output:
        figure_files("speed"),
    log:
        "results/logs/speed_figure.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        caption=caption,
        code=code("speed_figure"),
    script:
        "../workflow_scripts/speed_figure.py"


rule audit_figure:
    """Plot each audit protocol's MCC beside the published one."""
    input:
        rules.audit_table.output[0],
    output:
        figure_files("audit"),
    log:
        "results/logs/audit_figure.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        caption=caption,
        code=code("audit_figure"),
    script:
        "../workflow_scripts/audit_figure.py"
