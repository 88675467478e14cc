include: "local_structure.functions.smk"


rule anglor:
    """Write each chain's seq.txt folder and run ANGLOR on it, for one shard of the chains."""
    input:
        chains=[rules.chains.output.train, rules.chains.output.test],
    output:
        touch("results/anglor/{dataset}/shard{shard}.done"),
    log:
        "results/logs/anglor/{dataset}/{shard}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(3000),
        runtime=minutes(1440),
    params:
        anglor=config["local_structure"]["anglor"],
        code=code("anglor"),
    script:
        "../workflow_scripts/anglor.py"


rule tracks:
    """Gather secondary structure, accessibility, phi and psi, each from its source."""
    input:
        unpack(track_inputs),
        chains=[rules.chains.output.train, rules.chains.output.test],
    output:
        "results/tracks/{dataset}.npz",
    log:
        "results/logs/tracks/{dataset}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 50),
        runtime=minutes(5),
    params:
        sources=study.track_sources,
        anglor=config["local_structure"]["anglor"]["folder"],
        content=track_content,
        code=code("tracks"),
    script:
        "../workflow_scripts/tracks.py"
