import os
import shlex


def outside(wildcards):
    return {"threads": 1, "mem_mb": 4000, "runtime": 60} | config["outside_methods"][
        wildcards.method
    ]


def command_words(wildcards):
    return [str(word) for word in outside(wildcards)["command"]]


def command_environment(wildcards):
    return str(Path(outside(wildcards).get("conda", ROOT / "envs/sdcnn.yaml")).resolve())
