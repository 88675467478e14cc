PARTS = ("train", "test")


def dataset_files(wildcards):
    return {part: list(map(labelled_file, study.part(wildcards.dataset, part))) for part in PARTS}


def dataset_names(wildcards):
    return [name for part in PARTS for name in study.part(wildcards.dataset, part)]


def reading_settings(wildcards):
    dataset = study.datasets[wildcards.dataset]
    parts = {part: study.part(wildcards.dataset, part) for part in PARTS}
    return parts | {key: dataset[key] for key in ("codes", "read_u_as")}


def reading_threads(wildcards):
    """Only structures are read side by side."""
    names = dataset_names(wildcards)
    return 8 if len(names) > len(PARTS) or any(Path(name).is_dir() for name in names) else 1


def alignments_for_families(wildcards):
    return rules.align.output[0] if study.dataset(wildcards.dataset)["split"] == "family" else []
