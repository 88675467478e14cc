"""A hash of what source files do, whatever their comments, layout, imports or Python version."""

import ast
import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path


def _is_inert(node: object) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Import | ast.ImportFrom)


def _spelled(node: object) -> str:
    """`ast.dump` and `ast.unparse` differ between Python versions, in empty fields and quotes."""
    if isinstance(node, ast.AST):
        fields = (f"{k}={_spelled(v)}" for k, v in ast.iter_fields(node) if v not in (None, []))
        return f"{type(node).__name__}({','.join(fields)})"
    if isinstance(node, list):
        return f"[{','.join(_spelled(item) for item in node if not _is_inert(item))}]"
    return repr(node)


@cache
def syntax_tree(file: Path) -> ast.Module:
    return ast.parse(file.read_text(encoding="utf-8"))


@cache
def _spelled_file(file: Path) -> str:
    return _spelled(syntax_tree(file))


def code_digest(files: Iterable[Path], *settings: object) -> str:
    parts = [*sorted(map(_spelled_file, files)), *map(repr, settings)]
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:12]
