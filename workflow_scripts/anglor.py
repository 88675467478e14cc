from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.inference.tracks.anglor import run_anglor
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    anglor = smk.params.anglor
    for chain in read_chains(*smk.input.chains)[int(smk.wildcards.shard) :: anglor["shards"]]:
        run_anglor(anglor["folder"], chain.id, chain.sequence, anglor["command"])
