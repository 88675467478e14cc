"""A hash of the code that a job runs, so that editing the library reruns what depends on it."""

import ast
from functools import cache
from pathlib import Path

from sdcnn.core.code_digest import code_digest, syntax_tree

PACKAGE = Path(__file__).parents[1]
_PLUMBING = (
    *("sdcnn.core.code_digest", "sdcnn.core.errors", "sdcnn.core.files", "sdcnn.core.parallel"),
    "sdcnn.study.job",
)
"""These change no result."""


def _module_file(name: str) -> Path | None:
    file = PACKAGE.parent.joinpath(*name.split(".")).with_suffix(".py")
    ours = name.startswith("sdcnn.") and name not in _PLUMBING
    return file if ours and file.exists() else None


@cache
def _imported(file: Path) -> frozenset[Path]:
    names = []
    for node in ast.walk(syntax_tree(file)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return frozenset(filter(None, map(_module_file, names)))


def fingerprint(file: Path) -> str:
    """Covers `file`, and every library module that it imports, however indirectly."""
    seen, queue = set(), [file]
    while queue:
        if (current := queue.pop()) not in seen:
            seen.add(current)
            queue += _imported(current)
    return code_digest(seen)
