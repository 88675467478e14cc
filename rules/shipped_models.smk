# These rules remake the weights in the package. None is part of `all`.
LOCAL_STRUCTURE_TABLES = {
    part: f"{config['shipped']['local_structure_tables']}/{part}.tsv.gz"
    for part in ("train", "test", "cb513")
}


rule embed_local_structure:
    """Embed the chains whose local structure is known."""
    input:
        expand(rules.fetch_encoder.output, encoder=STRUCTURE_ENCODER.name),
        table=lambda wildcards: LOCAL_STRUCTURE_TABLES[wildcards.part],
    output:
        f"results/embeddings/{STRUCTURE_ENCODER.name}/{{part}}.structures",
    log:
        "results/logs/embed_local_structure/{part}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(1500),
        runtime=minutes(60),
    params:
        store=EMBEDDING_STORE,
        code=code("embed_local_structure"),
    script:
        "../workflow_scripts/embed_local_structure.py"


rule train_local_structure:
    """Train the predictor that stands in for ANGLOR."""
    input:
        table=LOCAL_STRUCTURE_TABLES["train"],
        embeddings=expand(rules.embed_local_structure.output, part="train")[0],
    output:
        "results/shipped/local_structure.npz",
    log:
        "results/logs/train_local_structure.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(2000),
        runtime=minutes(60),
    params:
        settings={"learning_rate": 0.001, "max_epochs": 6, "patience": 2, "seed": config["seed"]},
        code=code("train_local_structure"),
    script:
        "../workflow_scripts/train_local_structure.py"


rule local_structure_table:
    """Score the local structure predictor in the package on chains that it has not seen."""
    input:
        weights=STRUCTURE_WEIGHTS,
        tables=[LOCAL_STRUCTURE_TABLES["test"], LOCAL_STRUCTURE_TABLES["cb513"]],
        embeddings=expand(rules.embed_local_structure.output, part=["test", "cb513"]),
    output:
        "results/tables/local_structure.tsv",
        "results/tables/local_structure.md",
    log:
        "results/logs/local_structure_table.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        code=code("local_structure_table"),
    script:
        "../workflow_scripts/local_structure_table.py"


rule shipped_chains:
    """Pool all binding data, less every chain related to ATP-41, which is the test part."""
    input:
        expand(rules.fetch_source.output, source=SOURCES),
    output:
        train=f"results/chains/{SHIPPED}/train.tsv",
        test=f"results/chains/{SHIPPED}/test.tsv",
        dropped=f"results/chains/{SHIPPED}/dropped.tsv",
    log:
        "results/logs/shipped_chains.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        sources=list(SOURCES),
        code=code("shipped_chains"),
    script:
        "../workflow_scripts/shipped_chains.py"


rule shipped_folds:
    """Split the pooled chains by family, and cut the same folds down to ATP-388 as a baseline."""
    input:
        train=rules.shipped_chains.output.train,
        test=rules.shipped_chains.output.test,
        hits=f"results/alignments/{SHIPPED}.npz",
    output:
        folds=f"results/folds/{SHIPPED}.json",
        baseline_folds=f"results/folds/{BASELINE}.json",
        baseline_train=f"results/chains/{BASELINE}/train.tsv",
        baseline_test=f"results/chains/{BASELINE}/test.tsv",
    log:
        "results/logs/shipped_folds.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        folds=config["folds"],
        seed=config["seed"],
        code=code("shipped_folds"),
    script:
        "../workflow_scripts/shipped_folds.py"


rule proteome:
    """Label the proteome, drop relatives of ATP-41, and split it into folds by family."""
    input:
        proteome=config["shipped"]["proteome"],
        labels=config["shipped"]["proteome_labels"],
        train=rules.shipped_chains.output.train,
        test=rules.shipped_chains.output.test,
    output:
        "results/shipped/proteome.tsv",
    log:
        "results/logs/proteome.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(1000),
        runtime=minutes(30),
    params:
        folds=config["folds"]["count"],
        seed=config["seed"],
        code=code("proteome"),
    script:
        "../workflow_scripts/proteome.py"


rule proteome_evidence:
    """Score the labelled proteome with a model, and summarise each protein's site."""
    input:
        lambda wildcards: expand(
            rules.fetch_encoder.output, encoder=encoder_names(wildcards.method)
        ),
        bundle=f"results/bundles/{SHIPPED}.{{method}}.sdcnn",
        proteome=rules.proteome.output[0],
    output:
        "results/shipped/{method}.evidence.npz",
    log:
        "results/logs/proteome_evidence/{method}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(2500),
        runtime=minutes(120),
    params:
        share=lambda wildcards: 0.2 if wildcards.method == "accurate" else 1.0,
        code=code("proteome_evidence"),
    script:
        "../workflow_scripts/proteome_evidence.py"


rule shipped_model:
    """Add the protein-level step to a model, and score that step."""
    input:
        bundle=rules.proteome_evidence.input.bundle,
        evidence=rules.proteome_evidence.output[0],
        proteome=rules.proteome.output[0],
        train=rules.shipped_chains.output.train,
        test=rules.shipped_chains.output.test,
        folds=rules.shipped_folds.output.folds,
        hits=rules.shipped_folds.input.hits,
        embeddings=lambda wildcards: all_embeddings(SHIPPED, wildcards.method),
    output:
        bundle="results/shipped/{method}.sdcnn",
        scores="results/shipped/{method}.protein_step.tsv",
    log:
        "results/logs/shipped_model/{method}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(2000),
        runtime=minutes(15),
    params:
        code=code("shipped_model"),
    script:
        "../workflow_scripts/shipped_model.py"


rule shipped_tables:
    """The shipped models' scores and calibration, and what the added data brings."""
    input:
        predictions=prediction_files(shipped_rows()),
        baseline=f"results/predictions/{BASELINE}/balanced.cv.tsv.gz",
        protein_step=expand(rules.shipped_model.output.scores, method=HEAD_METHODS),
    output:
        scores=multiext("results/tables/shipped", ".tsv", ".md"),
        added_data=multiext("results/tables/added_data", ".tsv", ".md"),
        protein_step=multiext("results/tables/protein_step", ".tsv", ".md"),
        reliability=multiext("results/figures/reliability", ".png", ".pdf"),
    log:
        "results/logs/shipped_tables.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(1500),
        runtime=minutes(5),
    params:
        rows=shipped_rows(),
        replicates=config["bootstrap_replicates"],
        seed=config["seed"],
        code=code("shipped_tables"),
    script:
        "../workflow_scripts/shipped_tables.py"


rule shipped_models:
    """Retrain every weight that the package ships, into results/shipped, and score them."""
    input:
        rules.train_local_structure.output,
        rules.shipped_tables.output,
