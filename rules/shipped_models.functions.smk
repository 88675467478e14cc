from sdcnn.inference.loading import bundles_behind


def local_structure_labels(part):
    return f"{config['shipped']['local_structure_tables']}/{part}.tsv.gz"


def local_structure_embeddings(part):
    pattern = rules.embed_local_structure.output[0]
    return pattern.format(encoder=STRUCTURE_ENCODER.name, part=part)


def pooled_files():
    lists = [*config["shipped"]["pool"].values(), *config["shipped"]["added"].values()]
    names = [name for names in lists for name in names]
    return {name: labelled_file(name) for name in [*names, config["shipped"]["test"]]}


def shipped_settings(*keys):
    return {key: config["shipped"][key] for key in keys}


def shipped_encoders(wildcards):
    return study.encoders(wildcards.method, SHIPPED)


def proteome_embeddings(wildcards):
    names = [encoder.name for encoder in shipped_encoders(wildcards)]
    return expand(rules.embed_proteome.output, encoder=names)


def first_pass_results(wildcards):
    finished = rules.shipped_model.output
    files = [finished.chances, rules.held_out_scores.output[0], finished.test]
    return expand(files, method=bundles_behind(wildcards.method)[1:])
