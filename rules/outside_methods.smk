include: "outside_methods.functions.smk"


rule command_inputs:
    """Write what an outside command may see of a fold: no held-out or test label."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        test=rules.chains.output.test,
    output:
        fit="results/outside/{dataset}/fold{fold}/fit.tsv",
        validation="results/outside/{dataset}/fold{fold}/validation.tsv",
        to_score="results/outside/{dataset}/fold{fold}/to_score.tsv",
    log:
        "results/logs/command_inputs/{dataset}/{fold}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 10),
        runtime=minutes(5),
    params:
        ligands=dataset_ligands,
        code=code("command_inputs"),
    script:
        "../workflow_scripts/command_inputs.py"


rule run_command:
    """Run an outside method on one fold."""
    input:
        rules.command_inputs.output,
    output:
        "results/outside/{dataset}/fold{fold}/{method}.raw.tsv",
    log:
        "results/logs/run_command/{dataset}/{method}/{fold}.log",
    wildcard_constraints:
        method=one_of(study.of_kind("command")),
    conda:
        command_environment
    threads: lambda wildcards: outside(wildcards)["threads"]
    resources:
        mem_mb=lambda wildcards, attempt: attempt * outside(wildcards)["mem_mb"],
        runtime=lambda wildcards, attempt: attempt * outside(wildcards)["runtime"],
    params:
        command=lambda wildcards: shlex.join(command_words(wildcards)),
        content=lambda wildcards: content_digest(filter(os.path.isfile, command_words(wildcards))),
        seed=config["seed"],
    shell:
        "SDCNN_SEED={params.seed} SDCNN_THREADS={threads} "
        "{params.command} {input:q} {output:q} >{log:q} 2>&1"


rule calibrate_command:
    """Calibrate an outside method's scores, and set its threshold, on the validation chains."""
    input:
        train=rules.chains.output.train,
        folds=rules.folds.output[0],
        test=rules.chains.output.test,
        raw=rules.run_command.output[0],
    output:
        predictions="results/outside/{dataset}/{method}/fold{fold}.tsv.gz",
    log:
        "results/logs/calibrate_command/{dataset}/{method}/{fold}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(400, 50),
        runtime=minutes(5),
    params:
        ligands=dataset_ligands,
        code=code("calibrate_command"),
    script:
        "../workflow_scripts/calibrate_command.py"


rule import_embeddings:
    """Check a user's embeddings, and store them for our head to train on."""
    input:
        file=lambda wildcards: outside(wildcards)["embeddings"],
        chains=[rules.chains.output.train, rules.chains.output.test],
    output:
        pointer="results/outside/{dataset}/{method}/embeddings.txt",
        store=directory("results/outside/{dataset}/{method}/embeddings"),
    log:
        "results/logs/import_embeddings/{dataset}/{method}.log",
    wildcard_constraints:
        method=one_of(study.of_kind("embeddings")),
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(1000),
        runtime=minutes(10),
    params:
        content=lambda wildcards: content_digest([outside(wildcards)["embeddings"]]),
        code=code("import_embeddings"),
    script:
        "../workflow_scripts/import_embeddings.py"
