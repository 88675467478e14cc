def fold_outputs(name, dataset, model):
    """A model's `member` or `predictions` for each fold, from the rule that trains its kind."""
    kind = study.methods[model].kind if model in study.methods else "paper"
    trainer = {"paper": rules.train_classifier, "command": rules.calibrate_command}.get(
        kind, rules.stack_head
    )
    return each_fold(trainer.output.get(name), dataset=dataset, method=model, recipe=model)


def bundle_inputs(wildcards):
    model = study.models(wildcards.method)[0]
    carries_predictor = wildcards.method not in HEAD_METHODS and study.encoders(wildcards.method)
    return {
        "members": fold_outputs("member", wildcards.dataset, model),
        "predictions": fold_outputs("predictions", wildcards.dataset, model),
        "local_structure": str(STRUCTURE_WEIGHTS) if carries_predictor else [],
    }
