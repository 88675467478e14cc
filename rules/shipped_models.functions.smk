def local_structure_labels(part):
    return f"{config['shipped']['local_structure_tables']}/{part}.tsv.gz"


def local_structure_embeddings(part):
    pattern = rules.embed_local_structure.output[0]
    return pattern.format(encoder=STRUCTURE_ENCODER.name, part=part)


def pooled_files():
    names = [name for names in config["shipped"]["pool"].values() for name in names]
    return {name: labelled_file(name) for name in [*names, config["shipped"]["test"]]}


def shipped_rows():
    rows = [
        {"dataset": SHIPPED, "evaluation": evaluation, "method": method, "models": [method]}
        for method in HEAD_METHODS
        for evaluation in ("cv", "test")
    ]
    return with_files(rules.predictions, rows)
