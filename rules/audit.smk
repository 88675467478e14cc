include: "audit.functions.smk"


rule audit_fold:
    """Train and score one fold under a protocol that LEAKS on purpose. It yields no bundle."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        tracks=rules.tracks.output[0],
    output:
        "results/leaky_audit/{dataset}/{protocol}/fold{fold}.r{repeat}.tsv.gz",
    log:
        "results/logs/audit_fold/{dataset}/{protocol}/{fold}.r{repeat}.log",
    wildcard_constraints:
        repeat=r"\d+",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(1500, 1400),
        runtime=minutes(90),
    params:
        settings=audit_settings,
        ligands=dataset_ligands,
        code=code("audit_fold"),
    script:
        "../workflow_scripts/audit_fold.py"


rule audit_probes:
    """Score blends with our own networks, and the test chains with PWMs that LEAK their labels."""
    input:
        unpack(probed_models),
        train=rules.chains.output.train,
        test=rules.chains.output.test,
        folds=rules.folds.output[0],
        tracks=rules.tracks.output[0],
        bundle=expand(rules.bundle.output, method="s-dcnn", allow_missing=True)[0],
    output:
        "results/leaky_audit/{dataset}/probes.tsv.gz",
    log:
        "results/logs/audit_probes/{dataset}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500, 200),
        runtime=minutes(5),
    params:
        seed=config["seed"],
        ligands=dataset_ligands,
        code=code("audit_probes"),
    script:
        "../workflow_scripts/audit_probes.py"


rule audit_table:
    """Set the audit's protocols beside ours and the published score."""
    input:
        [file for name in study.having("audit") for file in sum(leaky_files(name), [])],
        files_of(audited_rows()),
    output:
        table_files("audit", "Audit"),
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
        caption=caption,
        code=code("audit_table"),
    script:
        "../workflow_scripts/audit_table.py"
