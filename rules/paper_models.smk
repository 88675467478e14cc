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
        code=code("fold_features"),
    script:
        "../workflow_scripts/fold_features.py"


# Each model has its own copy: remaking a shared temp() file would retrain all that had used it.
rule balanced_set:
    """Compute the fit chains' features, and balance them."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        tracks=rules.tracks.output[0],
        tables=rules.fold_features.output[0],
    output:
        temp("results/balanced/{dataset}/{model}/fold{fold}.npz"),
    log:
        "results/logs/balanced_set/{dataset}/{model}/{fold}.log",
    wildcard_constraints:
        model=RECIPE_PATTERN,
    group:
        "paper_fold"
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 700),
        runtime=minutes(5),
    params:
        seed=config["seed"],
        code=code("balanced_set"),
    script:
        "../workflow_scripts/balanced_set.py"


rule train_classifier:
    """Train a network, SVM or forest on one fold, and predict its held-out and test chains."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        test=rules.chains.output.test,
        tracks=rules.tracks.output[0],
        tables=rules.fold_features.output[0],
        balanced=rules.balanced_set.output[0],
    output:
        member="results/models/{dataset}/{model}/fold{fold}.npz",
        predictions="results/models/{dataset}/{model}/fold{fold}.tsv.gz",
    log:
        "results/logs/train_classifier/{dataset}/{model}/{fold}.log",
    wildcard_constraints:
        model=RECIPE_PATTERN,
    priority: 1
    group:
        "paper_fold"
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(2000, 800),
        runtime=training_minutes,
    params:
        settings=lambda wildcards: study.classifier_settings(wildcards.model),
        code=code("train_classifier"),
    script:
        "../workflow_scripts/train_classifier.py"
