"""The page that shows every published table and figure, in the paper's order."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sdcnn.study.captions import caption_of, place_of

INTRODUCTION = """# The reference run

`snakemake publish` writes this page. Each table's TSV has every column in full, and
[provenance.json](provenance.json) has each file's versions, seed and hardware.
"""


def _section(name: Path, reference: Path, commit: str) -> str:
    if name.suffix == ".md":
        body = "#" + (reference / name).read_text(encoding="utf-8")
    else:
        caption = caption_of(name)
        body = f"## {caption.title}\n\n![{caption.title}]({name.as_posix()})\n\n{caption.text}\n"
    forms = sorted((reference / name.parent).glob(f"{name.stem}.*"))
    links = (f"[{f.suffix[1:].upper()}]({f.relative_to(reference).as_posix()})" for f in forms)
    return f"{body}\n{', '.join(links)}{f'; made at commit {commit[:7]}' * bool(commit)}.\n"


def reference_page(reference: Path, records: Mapping[str, Mapping[str, Any]]) -> str:
    found = [*reference.glob("figures/*.png"), *reference.glob("tables/*.md")]
    names = sorted((file.relative_to(reference) for file in found), key=place_of)
    commits = {name: records.get(str(name), {}).get("commit", "") for name in names}
    return "\n".join([INTRODUCTION, *(_section(n, reference, commits[n]) for n in names)])
