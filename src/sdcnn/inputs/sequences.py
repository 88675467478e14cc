"""Telling a protein's sequence from other text, and cleaning it."""

import re
from collections.abc import Iterator, Sequence

from Bio.Data.IUPACData import protein_letters_3to1_extended

from sdcnn.inputs.proteins import Note, Protein, Record, checked, skipped

NUCLEOTIDE_SHARE = 0.9
BLOCK = 10
"""Sequences are printed in blocks of this many letters, and few words are twice as long."""
SHORTEST_BARE = 8
"""With no header, anything shorter could be a gene's symbol."""

_LAYOUT = re.compile(r"[\s\d.~\-\u200b\x1a]+")
_LETTER_OF = {code.upper(): letter for code, letter in protein_letters_3to1_extended.items()}
_NAME_WITH_DIGITS = re.compile(rf"(?<!\S)(?=\S*\d)(?=\S*[A-Za-z])(?!\S*[A-Za-z]{{{BLOCK}}})")
_CAPITALISED = re.compile(r"[A-Z][a-z]{2,}")


def without_layout(text: str) -> str:
    """Drop white space, position numbers and alignment gaps."""
    return _LAYOUT.sub("", text)


def _is_nucleotide(sequence: str) -> bool:
    plain = sum(map(sequence.count, "ACGTUN"))
    ambiguous = sum(map(sequence.count, "RYSWKMBDHV"))
    return plain + ambiguous == len(sequence) and plain >= NUCLEOTIDE_SHARE * len(sequence)


def _from_three_letter_codes(text: str) -> str | None:
    """ALAALA could be six residues, so capitals with nothing between need five kinds of code."""
    letters = without_layout(text).rstrip("*")
    if letters[:3].upper() not in _LETTER_OF:
        return None
    codes = [letters[n : n + 3].upper() for n in range(0, len(letters), 3)]
    is_marked = all(len(w) == 3 for w in re.findall("[A-Za-z]+", text)) or letters[:3].istitle()
    if len(codes) > 1 and set(codes) <= _LETTER_OF.keys() and (is_marked or len(set(codes)) >= 5):
        return "".join(_LETTER_OF[code] for code in codes)
    return None


def is_words(line: str) -> bool:
    """A sequence's line is one run of letters, or blocks of one size, with or without numbers.

    >>> [is_words(line) for line in ("Sequence unavailable", "P69441", "1 mriillgapg agkg 14")]
    [True, True, False]
    """
    if line.isalpha():
        return False
    if _NAME_WITH_DIGITS.search(line):
        return True
    runs = [word for word in line.split() if not word.isdigit()]
    if len(runs) < 2:
        return False
    size = len(runs[0])
    in_blocks = all(len(run) == size for run in runs[:-1]) and len(runs[-1]) <= size + 1
    is_prose = any(map(_CAPITALISED.fullmatch, runs)) or (
        line.islower() and bool({*"bjoz"} & {*line})
    )
    return is_prose or not (
        (in_blocks and size in (1, 5, BLOCK)) or max(map(len, runs)) >= 2 * BLOCK
    )


def _is_one_word(line: str) -> bool:
    """Such as None, unavailable or NULL: capitalised, or with letters that proteins hardly have."""
    return line.istitle() or bool(re.search("[bouz]" if line.islower() else "O|^NULL$", line))


def _stray_words(lines: Sequence[str]) -> str | None:
    """A short line above others is a word if it has lower case where they have none."""
    has_capitals = sum(len(line) for line in lines if line.isupper()) > sum(map(len, lines)) / 2
    for number, line in enumerate(lines, 1):
        if len(line) >= 2 * BLOCK or not line.isalpha():
            if is_words(line):
                return line
        elif number < len(lines) and has_capitals and not line.isupper():
            return line
    is_alone = len(lines) == 1 and len(lines[0]) < 2 * BLOCK and lines[0].isalpha()
    return lines[0] if is_alone and _is_one_word(lines[0]) else None


def _with_stops(text: str, place: str) -> tuple[str, Note | None]:
    """A lone `.` is a gap in an alignment, but a stop codon to gffread, which ends on one too."""
    if "." not in text[:-1]:
        return text, None
    if re.search(r"\.\.|[-~]", text) or not (text.isupper() or text.islower()):
        return text, None
    if text.endswith("."):
        return text.replace(".", "*"), Note(f"{place}: each '.' is read as a stop, and kept as X.")
    return text, Note(f"{place}: each '.' is removed as a gap. If it is a stop, write it as '*'.")


def from_lines(
    name: str, lines: Sequence[str], place: str, description: str = ""
) -> Iterator[Record]:
    """A final stop is no residue. One inside keeps its position, as X.

    >>> next(from_lines("p", ["mk-v*l*"], "here")).sequence
    'MKVXL'
    """
    if text := _from_three_letter_codes(" ".join(lines)):
        yield Note(f"{place} is read as three-letter codes.")
    elif words := _stray_words(lines):
        yield skipped(
            place, f"{words[:40]!r} is not a sequence; if it is a header, start it with '>'"
        )
        return
    text, note = _with_stops(text or "".join(lines), place)
    if note:
        yield note
    chains = [
        chain for part in re.split("[:/]", text) if (chain := without_layout(part).rstrip("*"))
    ]
    if stray := re.search(r"[^A-Za-z*]", "".join(chains)):
        yield skipped(place, f"{stray[0]!r} is not an amino acid letter; remove it")
        return
    if len(chains) > 1:
        yield Note(f"{place} has {len(chains)} chains, which are scored apart as {name}_1 and on.")
    for number, chain in enumerate(chains or [""], 1):
        suffix, sequence = f"_{number}" * (len(chains) > 1), chain.upper().replace("*", "X")
        if sequence and _is_nucleotide(sequence):
            yield skipped(place + suffix, "it is a nucleotide sequence; translate it first")
        else:
            yield checked(Protein(name + suffix, sequence, description), place + suffix)


def from_text(name: str, text: str, place: str, description: str = "") -> Iterator[Record]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return from_lines(name, lines, place, description)


def _is_wrapped(widths: Sequence[int]) -> bool:
    """Lines of one width and a last that is no longer, in a way that a list would not fall."""
    *full, last = widths
    if not full:
        return True
    is_plain = full[0] in (50, 60, 70, 80) or (len(full) > 1 and last < full[0] >= BLOCK)
    return len(set(full)) == 1 and last <= full[0] + 1 and is_plain


def from_bare_lines(name: str, lines: Sequence[str], place: str) -> Iterator[Record]:
    """With no header to say that it is a protein, text must clearly be one sequence."""
    text = " ".join(lines)
    letters = without_layout(text)
    if _from_three_letter_codes(text):
        yield from from_lines(name, lines, place)
    elif _stray_words(lines) or len(letters) < (SHORTEST_BARE if text.isupper() else 2 * BLOCK):
        yield skipped(
            place,
            f"{text[:40]!r} is not clearly a sequence. Names and accessions are not looked up, so "
            "give the sequence itself; if this is one, put a '>name' line above it",
        )
    elif not _is_wrapped([len(re.sub(r"[\s\d]", "", line)) for line in lines]):
        yield skipped(
            place,
            f"its {len(lines)} lines have no header, and may be names, several sequences or one. "
            "Put a '>name' line above each sequence",
        )
    else:
        if len(lines) > 1:
            yield Note(f"{place} has no header, so its {len(lines)} lines are read as one protein.")
        yield from from_lines(name, lines, place)
