from snakemake.utils import min_version

from sdcnn.study.config import stop_unless_utf8

min_version("9.0")
stop_unless_utf8("config.yaml")


configfile: "config.yaml"


report: "rules/report/workflow.rst"


include: "rules/common.smk"
include: "rules/sources.smk"
include: "rules/chains.smk"
include: "rules/embeddings.smk"
include: "rules/local_structure.smk"
include: "rules/paper_models.smk"
include: "rules/outside_methods.smk"
include: "rules/heads.smk"
include: "rules/scores.smk"
include: "rules/audit.smk"
include: "rules/tables.smk"
include: "rules/figures.smk"
include: "rules/shipped_models.smk"
include: "rules/predict.smk"
include: "rules/targets.smk"


rule all:
    """Every table, figure and bundle that the config asks for."""
    default_target: True
    input:
        study_outputs(),
        rules.settings.output,
