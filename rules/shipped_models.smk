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
        settings={"units": 128, "dropout": 0.4, "learning_rate": 0.001}
        | {"max_epochs": 6, "patience": 2, "seed": config["seed"]},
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
        multiext("results/tables/local_structure", ".tsv", ".md", ".tex"),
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
        settings=shipped_settings("ligands", "pool", "added", "test", "family_identity"),
        code=code("shipped_chains"),
    script:
        "../workflow_scripts/shipped_chains.py"


rule proteome:
    """Draw annotated proteins and decoys, less the test set's relatives, and align them."""
    input:
        labels=config["shipped"]["proteome_labels"],
        fasta=config["shipped"]["proteome"] or [],
        train=rules.shipped_chains.output.train,
        test=rules.shipped_chains.output.test,
    output:
        proteins="results/shipped/proteome.tsv",
        hits="results/shipped/proteome.hits.npz",
    log:
        "results/logs/proteome.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(2000),
        runtime=minutes(60),
    params:
        settings=shipped_settings("ligands", "other_proteins_share", "decoys", "family_identity"),
        seed=config["seed"],
        content=lambda wildcards, input: content_digest(filter(None, [input.labels, input.fasta])),
        code=code("proteome"),
    script:
        "../workflow_scripts/proteome.py"


use rule embed as embed_proteome with:
    input:
        rules.fetch_encoder.output,
        chains=[rules.proteome.output.proteins],
    output:
        "results/embeddings/{encoder}/annotated.proteins",
    log:
        "results/logs/embed_proteome/{encoder}.log",


rule held_out_scores:
    """Score each chain and protein with the folds that were fitted on none of its relatives."""
    input:
        bundle=expand(rules.bundle.output, dataset=SHIPPED, allow_missing=True)[0],
        train=rules.shipped_chains.output.train,
        folds=rules.folds.output[0].format(dataset=SHIPPED),
        hits=rules.align.output[0].format(dataset=SHIPPED),
        proteins=rules.proteome.output.proteins,
        protein_hits=rules.proteome.output.hits,
        embeddings=lambda wildcards: embeddings(SHIPPED, shipped_encoders(wildcards)),
        protein_embeddings=proteome_embeddings,
    output:
        "results/shipped/{method}.held_out.npz",
    log:
        "results/logs/held_out_scores/{method}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(2500),
        runtime=minutes(60),
    params:
        code=code("held_out_scores"),
    script:
        "../workflow_scripts/held_out_scores.py"


rule shipped_model:
    """Calibrate a model's ensemble, fit its judge of sites and first pass, and measure them."""
    input:
        **dict(rules.held_out_scores.input.items()),
        scores=rules.held_out_scores.output[0],
        test=rules.shipped_chains.output.test,
        baseline=rules.shipped_chains.output.baseline,
        first_pass=first_pass_results,
    output:
        chances="results/shipped/{method}.chances.tsv",
        first_pass="results/shipped/{method}.first_pass.tsv",
        bundle="results/shipped/{method}.sdcnn",
        test="results/shipped/{method}.test.tsv.gz",
        reserve="results/shipped/{method}.reserve.tsv.gz",
        calls="results/shipped/{method}.calls.tsv",
        confusion="results/shipped/{method}.confusion.tsv",
    log:
        "results/logs/shipped_model/{method}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(4000),
        runtime=minutes(30),
    params:
        code=code("shipped_model"),
    script:
        "../workflow_scripts/shipped_model.py"


use rule ligand_table as shipped_ligands with:
    input:
        **fold_predictions(SHIPPED, HEAD_METHODS),
        train=rules.shipped_chains.output.train,
    output:
        multiext("results/tables/ligands", ".tsv", ".md", ".tex"),
    log:
        "results/logs/shipped_ligands.log",
    params:
        methods=list(HEAD_METHODS),
        ligands=config["shipped"]["ligands"],


rule shipped_tables:
    """The shipped models' scores, calibration and calls, and what the added data brings."""
    input:
        **{
            name: expand(rules.shipped_model.output.get(name), method=HEAD_METHODS)
            for name in ("reserve", "test", "calls", "confusion", "first_pass")
        },
        cv=expand(rules.predictions.output, dataset=SHIPPED, model=HEAD_METHODS, evaluation="cv"),
        baseline=rules.predictions.output[0].format(
            dataset=BASELINE, model="balanced", evaluation="cv"
        ),
    output:
        scores=multiext("results/tables/shipped", ".tsv", ".md", ".tex"),
        added_data=multiext("results/tables/added_data", ".tsv", ".md", ".tex"),
        calls=multiext("results/tables/site_calls", ".tsv", ".md", ".tex"),
        confusion=multiext("results/tables/confusion", ".tsv", ".md", ".tex"),
        first_pass=multiext("results/tables/first_pass", ".tsv", ".md", ".tex"),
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
        test=config["shipped"]["test"],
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
        rules.shipped_ligands.output,
