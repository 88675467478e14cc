import os

from sdcnn.core.chains import chain_ids
from sdcnn.inference.tracks.anglor import anglor_files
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
    return inputs


def track_content(wildcards):
    """Of ANGLOR's folders, only those of this data set's chains count."""
    settings, files = config["local_structure"], []
    used = study.track_sources.values()
    if "builtin" in used:
        files.append(STRUCTURE_WEIGHTS)
    if "netsurfp3" in used:
        files += settings["netsurfp3"]
    if "anglor" in used:
        parts = expand([rules.chains.output.train, rules.chains.output.test], **wildcards)
        for chain_id in chain_ids(filter(os.path.exists, parts)):
            files += anglor_files(settings["anglor"]["folder"], chain_id)
    return content_digest(files)
