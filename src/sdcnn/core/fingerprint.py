"""A hash of the code that a job runs, so that editing the library reruns what depends on it."""

import ast
import hashlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
_PLUMBING = ("sdcnn.study.job", "sdcnn.core.errors")


def _module_file(name: str) -> Path | None:
    file = PACKAGE.parent.joinpath(*name.split(".")).with_suffix(".py")
    ours = name.startswith("sdcnn.") and name not in _PLUMBING
    return file if ours and file.exists() else None


@cache
def _analyse(file: Path) -> tuple[str, frozenset[Path]]:
    """A file's code without its comments, docstrings and layout, and the modules it imports."""
    tree = ast.parse(file.read_text(encoding="utf-8"))
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant(None)
    return ast.unparse(tree), frozenset(filter(None, map(_module_file, names)))


def fingerprint(file: Path) -> str:
    """Covers `file`, and every library module that it imports, however indirectly."""
    seen, queue = set(), [file]
    while queue:
        if (current := queue.pop()) not in seen:
            seen.add(current)
            queue += _analyse(current)[1]
    code = "\0".join(sorted(_analyse(module)[0] for module in seen))
    return hashlib.sha256(code.encode()).hexdigest()[:12]
