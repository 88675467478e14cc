"""A run's output files, which appear together at its end or not at all."""

import gzip
import io
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath, atomic_path
from sdcnn.core.text import STDIN
from sdcnn.predictor.formats import is_gzipped

_DESCRIPTOR = re.compile(r"/(?:dev|proc/(?:self|\d+))/fd/(\d+)")
STDOUT, STDERR = 1, 2


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


def _open_descriptor(path: StrPath) -> int | None:
    """The one that `path` stands for. Opening its file anew would erase what it has."""
    if path == STDIN:
        return STDOUT
    if not os.path.exists(path):
        return None
    step = os.path.abspath(path)
    while not (named := _DESCRIPTOR.fullmatch(step)) and os.path.islink(step):
        step = os.path.normpath(os.path.join(os.path.dirname(step), os.readlink(step)))
    if named:
        return int(named[1])
    same = (n for n in (STDOUT, STDERR) if os.path.samestat(os.stat(path), os.fstat(n)))
    return next(same, None) if os.path.isfile(path) else None


class Output:
    """A reader that leaves, as `head` does, ends its own output and no other."""

    def __init__(self, file: TextIO, siblings: list["Output"]) -> None:
        self._file, self._siblings, self.is_read = file, siblings, True

    def write(self, text: str) -> None:
        try:
            if self.is_read:
                self._file.write(text)
        except BrokenPipeError:
            self._abandon()

    def flush(self) -> None:
        try:
            self._file.flush()
        except BrokenPipeError:
            self._abandon()

    def _abandon(self) -> None:
        """What is still in the buffer must go somewhere, or closing would fail again."""
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), self._file.fileno())
        self.is_read = False
        if not any(output.is_read for output in self._siblings):
            raise BrokenPipeError


class Outputs(ExitStack):
    def __init__(self, inputs: Iterable[StrPath]) -> None:
        super().__init__()
        statuses = (
            os.fstat(0) if path == STDIN else os.stat(path)
            for path in inputs
            if path == STDIN or os.path.exists(path)
        )
        self._inputs = {_identity(status) for status in statuses if stat.S_ISREG(status.st_mode)}
        self._claimed: set[Path | int] = set()
        self._opened: list[Output] = []

    def _claim(self, path: StrPath) -> Path | int:
        """Where to write for now: a descriptor, a device, or a file that takes the name later."""
        descriptor, final = _open_descriptor(path), Path(path).resolve()
        target = final if descriptor is None else descriptor
        if descriptor is None and final.is_dir():
            raise InputError(f"{path} is a folder. Name a file to write.")
        if os.path.exists(target) and _identity(os.stat(target)) in self._inputs:
            raise InputError(f"{path} is an input, and would be overwritten. Name another file.")
        if descriptor is None and final.exists() and not final.is_file():
            return final  # A device or a pipe must not be replaced.
        if target in self._claimed:
            name = "Standard output" if descriptor == STDOUT else path
            raise InputError(f"{name} is named for two outputs. Give each its own file.")
        self._claimed.add(target)
        if descriptor is not None:
            return descriptor
        try:
            final.parent.mkdir(parents=True, exist_ok=True)
            partial = self.enter_context(atomic_path(final))
            partial.open("w").close()
        except OSError as error:
            raise InputError(f"{path} cannot be written ({error.strerror}).") from error
        return partial

    @contextmanager
    def _text_file(self, path: StrPath) -> Iterator[TextIO]:
        target = self._claim(path)
        with open(os.dup(target) if isinstance(target, int) else target, "wb") as raw:
            # With no name or date in it, equal content gives an equal file.
            packed = gzip.GzipFile("", "wb", 6, raw, mtime=0) if is_gzipped(path) else raw
            with io.TextIOWrapper(packed, encoding="utf-8", newline="") as file:
                yield file

    def open(self, path: StrPath) -> Output:
        self._opened.append(Output(self.enter_context(self._text_file(path)), self._opened))
        return self._opened[-1]

    def expect_files(self) -> None:
        """Files will come through `write`, so the run goes on if every reader leaves."""
        self.open(os.devnull)

    def write(self, path: StrPath, lines: Iterable[str]) -> None:
        with self._text_file(path) as file:
            file.writelines(f"{line}\n" for line in lines)

    def flush(self) -> None:
        """Call last, so that a full disk shows before any file takes its name."""
        for output in self._opened:
            output.flush()
