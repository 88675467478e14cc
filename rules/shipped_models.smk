include: "shipped_models.functions.smk"


# These rules remake the weights in the package. None is part of `all`. The pool is a data set
# like any other, so the study's rules align, split, embed, train, score and bundle it.
use rule embed as embed_local_structure with:
    input:
        rules.fetch_encoder.output,
        chains=[local_structure_labels("{part}")],
    output:
        "results/embeddings/{encoder}/{part}.structures",
    log:
        "results/logs/embed_local_structure/{encoder}/{part}.log",
    params:
        content=lambda wildcards: content_digest([local_structure_labels(wildcards.part)]),


rule train_local_structure:
    """Train the predictor that stands in for ANGLOR."""
    input:
        table=local_structure_labels("train"),
        embeddings=local_structure_embeddings("train"),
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
        tables=[local_structure_labels(part) for part in ("test", "cb513")],
        embeddings=[local_structure_embeddings(part) for part in ("test", "cb513")],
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
        content=content_digest([STRUCTURE_WEIGHTS]),
        code=code("local_structure_table"),
    script:
        "../workflow_scripts/local_structure_table.py"


rule shipped_chains:
    """Pool all binding data, less every chain related to the test set."""
    input:
        RECORDS_MARKER,
        sorted(set(pooled_files().values())),
    output:
        **{name: path.format(dataset=SHIPPED) for name, path in rules.chains.output.items()},
        baseline=rules.chains.output.train.format(dataset=BASELINE),
        baseline_test=rules.chains.output.test.format(dataset=BASELINE),
    log:
        "results/logs/shipped_chains.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        files=pooled_files(),
        content=lambda wildcards: labelled_digest(pooled_files()),
        ligand=study.dataset(SHIPPED)["ligand"],
        settings={key: config["shipped"][key] for key in ("pool", "test", "family_identity")},
        code=code("shipped_chains"),
    script:
        "../workflow_scripts/shipped_chains.py"


rule proteome:
    """Label the proteome, drop the test set's relatives, and split it into folds by family."""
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
        folds=study.fold_settings(SHIPPED),
        seed=config["seed"],
        content=lambda wildcards: content_digest(
            config["shipped"][key] for key in ("proteome", "proteome_labels")
        ),
        code=code("proteome"),
    script:
        "../workflow_scripts/proteome.py"


rule proteome_evidence:
    """Score the labelled proteome with a model, and summarise each protein's site."""
    input:
        lambda wildcards: expand(
            rules.fetch_encoder.output, encoder=[e.name for e in study.encoders(wildcards.method)]
        ),
        bundle=expand(rules.bundle.output, dataset=SHIPPED, allow_missing=True)[0],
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
        share=lambda wildcards: config["shipped"]["proteome_share"][wildcards.method],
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
        folds=rules.folds.output[0].format(dataset=SHIPPED),
        hits=rules.align.output[0].format(dataset=SHIPPED),
        embeddings=lambda wildcards: embeddings(SHIPPED, study.encoders(wildcards.method)),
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
        predictions=files_of(shipped_rows()),
        baseline=rules.predictions.output[0].format(
            dataset=BASELINE, model="balanced", evaluation="cv"
        ),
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
        sets={"test": config["shipped"]["test"], "baseline": config["shipped"]["pool"]["ATP"][0]},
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
