def dataset_files(wildcards):
    dataset = study.datasets[wildcards.dataset]
    return {part: labelled_file(dataset[part]) for part in ("train", "test") if dataset[part]}


def reading_settings(wildcards):
    return {
        key: study.datasets[wildcards.dataset][key]
        for key in ("train", "test", "ligand", "ligand_codes", "read_u_as")
    }


def alignments_for_families(wildcards):
    return rules.align.output[0] if study.dataset(wildcards.dataset)["split"] == "family" else []
