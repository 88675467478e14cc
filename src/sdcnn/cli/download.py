"""`sdcnn download`."""

import logging
from argparse import Namespace

from sdcnn.core.files import cache_folder
from sdcnn.inference.prefetch import prefetch

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    for model in arguments.model or ["balanced"]:
        prefetch(model)
        log.info("%s is ready in %s", model, cache_folder())
