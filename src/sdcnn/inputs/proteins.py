"""A protein as a user gave it, and what is said of records that are not scored as given."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sdcnn.core.chains import MAX_CHAIN_LENGTH
from sdcnn.core.errors import InputError
from sdcnn.core.text import printable
from sdcnn.inputs.structures.gaps import Context
from sdcnn.inputs.structures.observed import ObservedChain

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Protein:
    id: str
    sequence: str
    description: str = ""
    context: Context | None = None
    observed: ObservedChain | None = None


@dataclass(frozen=True)
class Note:
    text: str


Record = Protein | Note


def skipped(place: str, reason: str) -> Note:
    return Note(f"Skipped {place}: {reason}.")


def checked(protein: Protein, place: str) -> Record:
    if not protein.sequence:
        return skipped(place, "it is empty")
    if len((protein.context or protein).sequence) > MAX_CHAIN_LENGTH:
        return skipped(place, f"it is past the limit of {MAX_CHAIN_LENGTH:,} residues; split it")
    return protein


def scorable(records: Iterable[Record], origin: str, notes: list[str]) -> Iterator[Protein]:
    """Log each note and add it to `notes`, keep repeated ids apart, and fail if nothing is left."""

    def tell(text: str) -> None:
        notes.append(printable(text))
        log.warning("%s", notes[-1])

    uses: Counter[str] = Counter()
    for record in records:
        if isinstance(record, Note):
            tell(record.text)
            continue
        name = given = printable(record.id)
        while uses[name]:
            uses[given] += 1
            name = f"{given}_{uses[given]}"
        uses[name] = 1
        if name != given:
            tell(f"The id {given} is repeated; this one is written as {name}.")
        yield replace(record, id=name)
    if not uses:
        raise InputError(f"{origin}: no protein that can be scored.")
