"""A run's output files, which appear together at its end or not at all."""

import os
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath, atomic_path
from sdcnn.core.text import STDIN


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


class Outputs(ExitStack):
    def __init__(self, inputs: Iterable[StrPath]) -> None:
        super().__init__()
        self._inputs = {
            _identity(os.fstat(0) if path == STDIN else os.stat(path))
            for path in inputs
            if path == STDIN or os.path.exists(path)
        }
        self._claimed: set[Path] = set()
        self._files: list[TextIO] = []

    def _claim(self, path: StrPath) -> Path:
        """Where to write for now."""
        final = Path(path).resolve()
        if final.is_dir():
            raise InputError(f"{path} is a folder. Name a file to write.")
        if os.path.exists(path) and not os.path.isfile(path):
            return Path(path)  # A device or a pipe must not be replaced.
        if final.exists() and _identity(final.stat()) in self._inputs:
            raise InputError(f"{path} is an input, and would be overwritten. Name another file.")
        if final in self._claimed:
            raise InputError(f"{path} is named for two outputs. Give each its own file.")
        self._claimed.add(final)
        try:
            final.parent.mkdir(parents=True, exist_ok=True)
            partial = self.enter_context(atomic_path(final))
            partial.touch()
        except OSError as error:
            raise InputError(f"{path} cannot be written ({error.strerror}).") from error
        return partial

    def open(self, path: StrPath) -> TextIO:
        if path == STDIN:
            return sys.stdout
        file = self.enter_context(self._claim(path).open("w", encoding="utf-8", newline=""))
        self._files.append(file)
        return file

    def write(self, path: StrPath, text: str) -> None:
        self._claim(path).write_text(text, encoding="utf-8")

    def flush(self) -> None:
        """Call last, so that a full disk shows before any file takes its name."""
        for file in (*self._files, sys.stdout):
            file.flush()
