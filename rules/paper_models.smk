include: "paper_models.functions.smk"


rule fold_features:
    """Fit the PWMs and propensity factors behind the 250 features, on a fold's fit chains."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        tracks=rules.tracks.output[0],
    output:
        "results/features/{dataset}/fold{fold}.npz",
    log:
        "results/logs/fold_features/{dataset}/{fold}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(200, 100),
        runtime=minutes(5),
    params:
        ligands=dataset_ligands,
        code=code("fold_features"),
    script:
        "../workflow_scripts/fold_features.py"


# Each recipe has its own copy: remaking a shared temp() file would retrain all that had used it.
rule resampled_set:
    """Compute the fit chains' features, and resample them."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        tracks=rules.tracks.output[0],
        tables=rules.fold_features.output[0],
    output:
        temp("results/resampled/{dataset}/{recipe}/fold{fold}.npz"),
    log:
        "results/logs/resampled_set/{dataset}/{recipe}/{fold}.log",
    wildcard_constraints:
        recipe=RECIPE_PATTERN,
    group:
        "paper_fold"
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(600, 200),
        runtime=minutes(5),
    params:
        seed=lambda wildcards: study.seed_of(wildcards.recipe),
        ligands=dataset_ligands,
        code=code("resampled_set"),
    script:
        "../workflow_scripts/resampled_set.py"


rule train_classifier:
    """Train a network, SVM or forest on one fold, and predict its held-out and test chains."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        test=rules.chains.output.test,
        tracks=rules.tracks.output[0],
        tables=rules.fold_features.output[0],
        resampled=rules.resampled_set.output[0],
    output:
        member="results/classifiers/{dataset}/{recipe}/fold{fold}.npz",
        predictions="results/classifiers/{dataset}/{recipe}/fold{fold}.tsv.gz",
    log:
        "results/logs/train_classifier/{dataset}/{recipe}/{fold}.log",
    wildcard_constraints:
        recipe=RECIPE_PATTERN,
    priority: 1
    group:
        "paper_fold"
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=training_megabytes,
        runtime=training_minutes,
    params:
        settings=lambda wildcards: study.classifier_settings(wildcards.recipe),
        ligands=dataset_ligands,
        code=code("train_classifier"),
    script:
        "../workflow_scripts/train_classifier.py"
