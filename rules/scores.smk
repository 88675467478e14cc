include: "scores.functions.smk"


rule predictions:
    """Pool the held-out folds (cv), or average the fold models (test), and add the labels."""
    input:
        folds=lambda wildcards: fold_outputs("predictions", wildcards.dataset, wildcards.model),
        train=rules.chains.output.train,
        test=rules.chains.output.test,
    output:
        "results/predictions/{dataset}/{model}.{evaluation}.tsv.gz",
    log:
        "results/logs/predictions/{dataset}/{model}.{evaluation}.log",
    group:
        "scores"
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 150),
        runtime=minutes(5),
    params:
        ligands=dataset_ligands,
        code=code("predictions"),
    script:
        "../workflow_scripts/predictions.py"


rule scores:
    """Score one model's predictions, and their bootstrap replicates over chains."""
    input:
        rules.predictions.output[0],
    output:
        "results/scores/{dataset}/{model}.{evaluation}.tsv",
    log:
        "results/logs/scores/{dataset}/{model}.{evaluation}.log",
    group:
        "scores"
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 100),
        runtime=minutes(5),
    params:
        replicates=config["bootstrap_replicates"],
        seed=config["seed"],
        code=code("scores"),
    script:
        "../workflow_scripts/scores.py"


rule bundle:
    """Pack a method's fold models and threshold into one file for `sdcnn predict`."""
    input:
        unpack(bundle_inputs),
        train=rules.chains.output.train,
    output:
        "results/bundles/{dataset}.{method}.sdcnn",
    log:
        "results/logs/bundle/{dataset}.{method}.log",
    wildcard_constraints:
        method=one_of(name for name, method in study.methods.items() if method.makes_bundle),
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 150),
        runtime=minutes(5),
    params:
        description=lambda wildcards: study.bundle_description(wildcards.dataset, wildcards.method),
        code=code("bundle"),
    script:
        "../workflow_scripts/bundle.py"
