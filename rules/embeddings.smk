rule embed:
    """Add a data set's sequences to the encoder's store. The output names that store."""
    input:
        rules.fetch_encoder.output,
        chains=[rules.chains.output.train, rules.chains.output.test],
    output:
        "results/embeddings/{encoder}/{dataset}.txt",
    log:
        "results/logs/embed/{encoder}/{dataset}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 8
    resources:
        mem_mb=megabytes(3000),
        runtime=minutes(60),
    params:
        store=lambda wildcards: EncoderSpec.parse(wildcards.encoder).features_id,
    script:
        "../workflow_scripts/embed.py"
