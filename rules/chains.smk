include: "chains.functions.smk"


rule chains:
    """Read a data set into one form, and drop training chains that are also test chains."""
    input:
        RECORDS_MARKER,
        unpack(dataset_files),
    output:
        train="results/chains/{dataset}/train.tsv",
        test="results/chains/{dataset}/test.tsv",
        dropped="results/chains/{dataset}/dropped.tsv",
    log:
        "results/logs/chains/{dataset}.log",
    wildcard_constraints:
        dataset=one_of(study.datasets),
    priority: 10
    conda:
        "../envs/sdcnn.yaml"
    threads: reading_threads
    resources:
        mem_mb=lambda wildcards, attempt, threads: threads * megabytes(300, 10)(wildcards, attempt),
        runtime=minutes(5),
    params:
        settings=reading_settings,
        content=lambda wildcards: labelled_digest(dataset_names(wildcards)),
        code=code("chains"),
    script:
        "../workflow_scripts/chains.py"


rule align:
    """Align every chain to the training chains. No labels are read."""
    input:
        train=rules.chains.output.train,
        test=rules.chains.output.test,
    output:
        "results/alignments/{dataset}.npz",
    log:
        "results/logs/align/{dataset}.log",
    priority: 10
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(1000, 100),
        runtime=minutes(10),
    params:
        code=code("align"),
    script:
        "../workflow_scripts/align.py"


rule folds:
    """Split the training chains into folds, keeping families whole if the data set asks."""
    input:
        train=rules.chains.output.train,
        hits=alignments_for_families,
    output:
        "results/folds/{dataset}.json",
    log:
        "results/logs/folds/{dataset}.log",
    priority: 10
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 50),
        runtime=minutes(5),
    params:
        origin=lambda wildcards: study.part(wildcards.dataset, "train")[0],
        ligands=dataset_ligands,
        folds=lambda wildcards: study.fold_settings(wildcards.dataset),
        reserve=lambda wildcards: wildcards.dataset == SHIPPED,
        seed=config["seed"],
        code=code("folds"),
    script:
        "../workflow_scripts/folds.py"


rule fold_chains:
    """Write a fold's fit, validation and held-out chains, for use outside the workflow."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
    output:
        fit="results/fold_chains/{dataset}/fold{fold}/fit.tsv",
        validation="results/fold_chains/{dataset}/fold{fold}/validation.tsv",
        held_out="results/fold_chains/{dataset}/fold{fold}/held_out.tsv",
    log:
        "results/logs/fold_chains/{dataset}/{fold}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 10),
        runtime=minutes(5),
    params:
        ligands=dataset_ligands,
        code=code("fold_chains"),
    script:
        "../workflow_scripts/fold_chains.py"
