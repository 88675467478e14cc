import shutil
from typing import Any

from sdcnn.core.sources import cached_source
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    # Not a parameter: the checksum fixes the content, so moving the folder should retrain nothing.
    folders = smk.config["sources"]["local_folders"]
    shutil.copyfile(cached_source(smk.wildcards.source, folders), smk.output[0])
