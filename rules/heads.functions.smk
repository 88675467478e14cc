def stacked_heads(wildcards):
    names = dict(wildcards.items()) | {"method": study.stacked(wildcards.method)}
    return expand(rules.train_head.output, **names)


def alignments_for_templates(wildcards):
    return rules.align.output[0] if config["heads"][wildcards.method]["templates"] else []
