from sdcnn.inference.loading import bundle_path, bundles_behind

PREDICTOR_BUNDLES = [str(bundle_path(name)) for name in bundles_behind(config["predict"]["model"])]


rule fetch_predictor:
    """Fill the cache with what the `predict` target's model needs."""
    input:
        RECORDS_MARKER,
        PREDICTOR_BUNDLES,
    output:
        touch("results/predict/model.fetched"),
    log:
        "results/logs/fetch_predictor.log",
    localrule: True
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(3000),
        runtime=minutes(60),
    params:
        model=config["predict"]["model"],
        content=lambda wildcards: content_digest(PREDICTOR_BUNDLES),
        folders=config["sources"]["local_folders"],
        code=code("fetch_predictor"),
    script:
        "../workflow_scripts/fetch_predictor.py"


rule predict_shard:
    """Predict one run of the proteins in a user's file."""
    input:
        rules.fetch_predictor.output,
        PREDICTOR_BUNDLES,
        proteins=lambda wildcards: config["predict"]["inputs"][wildcards.name],
    output:
        residues=temp("results/predict/shards/{name}/{shard}.residues.tsv"),
        summary=temp("results/predict/shards/{name}/{shard}.summary.tsv"),
        sites=temp("results/predict/shards/{name}/{shard}.sites.tsv"),
    log:
        "results/logs/predict_shard/{name}/{shard}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 4
    resources:
        mem_mb=megabytes(2500),
        runtime=minutes(240),
    params:
        model=config["predict"]["model"],
        ligand=config["predict"]["ligand"],
        shards=config["predict"]["shards"],
        content=lambda wildcards: content_digest(
            [*PREDICTOR_BUNDLES, config["predict"]["inputs"][wildcards.name]]
        ),
        code=code("predict_shard"),
    script:
        "../workflow_scripts/predict_shard.py"


rule join_shards:
    """Join the shards, in the order of the input."""
    input:
        **{
            name: expand(pattern, shard=range(config["predict"]["shards"]), allow_missing=True)
            for name, pattern in rules.predict_shard.output.items()
        },
    output:
        residues="results/predict/{name}.residues.tsv",
        summary="results/predict/{name}.summary.tsv",
        sites="results/predict/{name}.sites.tsv",
    log:
        "results/logs/join_shards/{name}.log",
    wildcard_constraints:
        name=r"[\w-]+",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(200),
        runtime=minutes(5),
    params:
        code=code("join_shards"),
    script:
        "../workflow_scripts/join_shards.py"


rule predict:
    """Predict the files listed under `predict.inputs`."""
    input:
        lambda wildcards: expand(
            rules.join_shards.output,
            name=config["predict"]["inputs"]
            or stop("predict has no files. List them under predict.inputs in the config."),
        ),
