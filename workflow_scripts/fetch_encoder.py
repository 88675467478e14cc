from typing import Any

from sdcnn.esm.checkpoints import EncoderSpec
from sdcnn.esm.download import cached_graph
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    cached_graph(EncoderSpec.parse(smk.wildcards.encoder))
