rule train_head:
    """Train a head on ESM-2 features, on one fold's fit chains."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        embeddings=head_embeddings,
    output:
        "results/heads/{dataset}/{model}/fold{fold}.npz",
    log:
        "results/logs/train_head/{dataset}/{model}/{fold}.log",
    wildcard_constraints:
        model=one_of(HEAD_METHODS),
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(1800, 50),
        runtime=minutes(15),
    params:
        settings=head_settings,
        code=code("train_head"),
    script:
        "../workflow_scripts/train_head.py"


rule stack_head:
    """Calibrate a method's heads, with any templates, and predict held-out and test chains."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        test=rules.chains.output.test,
        embeddings=lambda wildcards: all_embeddings(wildcards.dataset, wildcards.model),
        heads=stacked_heads,
        hits=alignments_for_templates,
    output:
        member="results/models/{dataset}/{model}/fold{fold}.npz",
        predictions="results/models/{dataset}/{model}/fold{fold}.tsv.gz",
    log:
        "results/logs/stack_head/{dataset}/{model}/{fold}.log",
    wildcard_constraints:
        model=one_of(HEAD_METHODS),
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500, 100),
        runtime=minutes(5),
    params:
        code=code("stack_head"),
    script:
        "../workflow_scripts/stack_head.py"
