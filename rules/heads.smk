include: "heads.functions.smk"


rule train_head:
    """Train a head on a language model's features, on one fold's fit chains."""
    input:
        train=rules.chains.output.train,
        folds=dataset_folds,
        embeddings=lambda wildcards: head_embeddings(wildcards)[0],
    output:
        "results/heads/{dataset}/{method}/fold{fold}.npz",
    log:
        "results/logs/train_head/{dataset}/{method}/{fold}.log",
    wildcard_constraints:
        method=one_of(study.of_kind("head", "embeddings")),
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(1800, 50),
        runtime=minutes(15),
    params:
        settings=lambda wildcards: study.head_settings(wildcards.dataset),
        ligands=dataset_ligands,
        code=code("train_head"),
    script:
        "../workflow_scripts/train_head.py"


rule stack_head:
    """Calibrate a method's heads, with any templates, and predict held-out and test chains."""
    input:
        train=rules.chains.output.train,
        folds=dataset_folds,
        test=rules.chains.output.test,
        embeddings=head_embeddings,
        heads=stacked_heads,
        hits=alignments_for_templates,
    output:
        member="results/stacks/{dataset}/{method}/fold{fold}.npz",
        predictions="results/stacks/{dataset}/{method}/fold{fold}.tsv.gz",
    log:
        "results/logs/stack_head/{dataset}/{method}/{fold}.log",
    wildcard_constraints:
        method=one_of(study.of_kind("head", "embeddings")),
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500, 100),
        runtime=minutes(5),
    params:
        ligands=dataset_ligands,
        code=code("stack_head"),
    script:
        "../workflow_scripts/stack_head.py"
