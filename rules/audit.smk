include: "audit.functions.smk"


rule audit_fold:
    """Train and score one fold under a protocol that LEAKS on purpose. It yields no bundle."""
    input:
        unpack(audited_model),
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        tracks=rules.tracks.output[0],
    output:
        "results/leaky_audit/{dataset}/{protocol}/fold{fold}.tsv.gz",
    log:
        "results/logs/audit_fold/{dataset}/{protocol}/{fold}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(1500, 1400),
        runtime=minutes(30),
    params:
        settings=config["network"]["training"]
        | config["network"]["tuned"]
        | config["folds"]
        | {"seed": config["seed"]},
        ligands=dataset_ligands,
        code=code("audit_fold"),
    script:
        "../workflow_scripts/audit_fold.py"


rule audit_table:
    """Set the audit's protocols beside ours and the published score."""
    input:
        [leaky_files(name) for name in study.having("audit")],
        files_of(audited_rows()),
    output:
        report("results/tables/audit.tsv", "report/audit.rst", category="Audit"),
        "results/tables/audit.md",
    log:
        "results/logs/audit_table.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(1000),
        runtime=minutes(5),
    params:
        rows=audited_rows(),
        leaky_files={name: leaky_files(name) for name in study.having("audit")},
        replicates=config["bootstrap_replicates"],
        seed=config["seed"],
        code=code("audit_table"),
    script:
        "../workflow_scripts/audit_table.py"
