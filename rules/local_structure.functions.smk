from sdcnn.inference.tracks.builtin import ENCODER as STRUCTURE_ENCODER
from sdcnn.inference.tracks.builtin import WEIGHTS as STRUCTURE_WEIGHTS


def track_inputs(wildcards):
    settings, inputs = config["local_structure"], {}
    used = study.track_sources.values()
    if "builtin" in used:
        inputs["weights"] = str(STRUCTURE_WEIGHTS)
        inputs["embeddings"] = embeddings(wildcards.dataset, [STRUCTURE_ENCODER])[0]
    if "netsurfp3" in used:
        inputs["netsurfp3"] = settings["netsurfp3"]
    if "anglor" in used and settings["anglor"]["command"]:
        shards = range(settings["anglor"]["shards"])
        inputs["anglor"] = expand(rules.anglor.output, dataset=wildcards.dataset, shard=shards)
    elif "anglor" in used:
        inputs["anglor"] = sorted(map(str, Path(settings["anglor"]["folder"]).glob("*/*")))
    return inputs
