"""The format that an output's name asks for."""

import re
from collections.abc import Collection
from pathlib import Path

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath

FORMAT_OF = {
    ".tsv": "tsv",
    ".csv": "csv",
    ".gff3": "gff3",
    ".gff": "gff3",
    ".html": "html",
    ".htm": "html",
}
OTHER_FORMATS = re.compile(
    r"\.(7z|arrow|bed|bgz|bz2|cif|db|docx?|fa|faa|fasta|feather|gtf|h5|hdf5|jpg|jsonl?|lz4|md|np[yz]"
    r"|ods|parquet|pdb|pdf|pickle|pkl|png|rds|sqlite|svg|tar|tex|tgz|xlsx?|xml|xz|ya?ml|zip|zst)"
)
"""Any other ending, such as .txt or a temporary file's, says nothing about the format."""


def is_gzipped(path: StrPath) -> bool:
    return str(path).lower().endswith(".gz")


def format_of(path: StrPath, written: Collection[str]) -> str:
    """One of `written`, whose first is the default."""
    suffix = Path(str(path).lower().removesuffix(".gz")).suffix
    named = FORMAT_OF.get(suffix, next(iter(written)))
    if named not in written or OTHER_FORMATS.fullmatch(suffix):
        endings = " or ".join(f".{name}" for name in written)
        raise InputError(f"{path}: this output is not written as {suffix}. Name it {endings}.")
    return named
