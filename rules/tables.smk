include: "tables.functions.smk"


rule score_table:
    """One row a result, with intervals, paired differences and the published figures."""
    input:
        lambda wildcards: files_of(table_rows(wildcards)),
    output:
        table_files("{table}"),
    log:
        "results/logs/score_table/{table}.log",
    wildcard_constraints:
        table=r"table[1-5]|figure5|[\w-]+_scores",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300),
        runtime=minutes(5),
    params:
        rows=table_rows,
        uses=described_methods,
        caption=caption,
        code=code("score_table"),
    script:
        "../workflow_scripts/score_table.py"


rule nearest_chains:
    """Report each test chain's nearest training chain."""
    input:
        train=rules.chains.output.train,
        test=rules.chains.output.test,
        hits=rules.align.output[0],
    output:
        "results/tables/{dataset}_nearest.tsv",
    log:
        "results/logs/nearest_chains/{dataset}.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300, 50),
        runtime=minutes(5),
    params:
        code=code("nearest_chains"),
    script:
        "../workflow_scripts/nearest_chains.py"


rule identity_table:
    """Break test scores down by each chain's identity to its nearest training chain."""
    input:
        files_of(identity_rows()),
        list(nearest_files().values()),
    output:
        table_files("identity"),
    log:
        "results/logs/identity_table.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500),
        runtime=minutes(5),
    params:
        rows=identity_rows(),
        nearest_files=nearest_files(),
        replicates=config["bootstrap_replicates"],
        seed=config["seed"],
        caption=caption,
        code=code("identity_table"),
    script:
        "../workflow_scripts/identity_table.py"


rule claims_table:
    """Judge each claim of the paper by our estimate and its interval."""
    input:
        files_of(sum(claim_rows().values(), [])),
    output:
        table_files("claims", "Audit"),
    log:
        "results/logs/claims_table.log",
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(300),
        runtime=minutes(5),
    params:
        rows=claim_rows(),
        caption=caption,
        code=code("claims_table"),
    script:
        "../workflow_scripts/claims_table.py"


rule ligand_table:
    """Cross-validated scores for each ligand of a data set that has several."""
    input:
        unpack(lambda wildcards: fold_predictions(wildcards.dataset, listed_methods(wildcards))),
        train=rules.chains.output.train,
    output:
        table_files("{dataset}_ligands"),
    log:
        "results/logs/ligand_table/{dataset}.log",
    wildcard_constraints:
        dataset=one_of(study.datasets),
    conda:
        "../envs/sdcnn.yaml"
    threads: 1
    resources:
        mem_mb=megabytes(500, 200),
        runtime=minutes(5),
    params:
        methods=listed_methods,
        ligands=dataset_ligands,
        replicates=config["bootstrap_replicates"],
        seed=config["seed"],
        caption=caption,
        code=code("ligand_table"),
    script:
        "../workflow_scripts/ligand_table.py"
