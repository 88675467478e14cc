from typing import Any

from sdcnn.encoders.cache import cached_graph
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    cached_graph(EncoderSpec.parse(smk.wildcards.encoder))
