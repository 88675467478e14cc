from sdcnn.core.sources import SOURCES
from sdcnn.encoders.checkpoints import EncoderSpec


rule fetch_source:
    """Copy a published file from a local folder, or download it, and check its SHA-256."""
    output:
        "results/sources/{source}",
    log:
        "results/logs/fetch_source/{source}.log",
    wildcard_constraints:
        source=one_of(SOURCES),
    localrule: True
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(200),
        runtime=minutes(5),
    params:
        code=code("fetch_source"),
    script:
        "../workflow_scripts/fetch_source.py"


rule fetch_encoder:
    """Download an ESM-2 checkpoint and convert it into the cache."""
    input:
        RECORDS_MARKER,
    output:
        touch("results/embeddings/{encoder}/fetched"),
    log:
        "results/logs/fetch_encoder/{encoder}.log",
    localrule: True
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(3000),
        runtime=minutes(60),
    params:
        graph=lambda wildcards: EncoderSpec.parse(wildcards.encoder).graph_id,
    script:
        "../workflow_scripts/fetch_encoder.py"
