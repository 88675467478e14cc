def stacked_heads(wildcards):
    names = dict(wildcards.items()) | {"method": study.stacked(wildcards.method, wildcards.dataset)}
    return expand(rules.train_head.output, **names)


def alignments_for_templates(wildcards):
    return rules.align.output[0] if study.uses_templates(wildcards.method) else []


def head_embeddings(wildcards):
    """One store for each head that the method averages, its own first."""
    if wildcards.method in HEAD_METHODS:
        return embeddings(wildcards.dataset, study.encoders(wildcards.method, wildcards.dataset))
    return [rules.import_embeddings.output.pointer.format(**wildcards)]
