"""The paper's 250 features of a 17-residue window. docs/method.md defines them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import DTypeLike, NDArray

from sdcnn.core.chains import AMINO_ACIDS, Chain
from sdcnn.inference.tracks.form import Tracks

WINDOW = 17
CENTRE = WINDOW // 2

ENERGY_GROUPS = ("GISTV", "CHM", "FKNRWY", "ADELPQ")
HYDROPATHY_GROUPS = ("RDENQKH", "LIVAMF", "STYW", "P", "G", "C")
RSA_EDGES = (0.2, 0.45, 0.6)
PHI_EDGES = (-90, -60)
PSI_EDGES = (-60, 0)

CLASSES = {"amino_acid": 21, "ss3": 4, "rsa": 5, "phi": 4, "psi": 4, "energy": 5, "hydropathy": 7}
"""q for each track. Its last class is the vacancy."""
GROUP_OF = {"amino_acid": "B", "ss3": "B", "rsa": "B", "phi": "PP", "psi": "PP", "energy": "E"}
"""The tracks that give a composition and PWM scores, in column order."""
COLUMN_GROUPS = (
    *(group for track, group in GROUP_OF.items() for _ in range(CLASSES[track])),
    *(group for group in GROUP_OF.values() for _ in range(2 * WINDOW)),
    *("B", "F", "F"),
)

ROWS_AT_ONCE = 2**14

Rows = tuple[NDArray[Any], NDArray[np.bool_]]
"""Features and labels."""
Windows = dict[str, NDArray[np.uint8]]
"""For each track, the classes in every residue's window: shape (residues, 17)."""


def _letter_classes(sequence: str, groups: Sequence[str]) -> NDArray[np.uint8]:
    table = np.full(256, len(groups), np.uint8)
    for number, letters in enumerate(groups):
        table[list(letters.encode())] = number
    return table[np.frombuffer(sequence.encode(), np.uint8)]


def _binned(values: NDArray[np.float64], edges: Sequence[float], right: bool) -> NDArray[np.uint8]:
    bins = np.digitize(values, edges, right=right)
    return np.where(np.isnan(values), len(edges) + 1, bins).astype(np.uint8)


def make_windows(sequences: Iterable[str], tracks: Iterable[Tracks]) -> Windows:
    """Chains are joined with vacancies between them, so that one pass serves them all."""
    gap, gap_tracks = "-" * CENTRE, np.full((CENTRE, 4), np.nan)
    joined = gap + "".join(sequence + gap for sequence in sequences)
    ss3, rsa, phi, psi = np.concatenate(
        [gap_tracks, *(a for t in tracks for a in (t, gap_tracks))]
    ).T
    classes = {
        "amino_acid": _letter_classes(joined, AMINO_ACIDS),
        "ss3": np.nan_to_num(ss3, nan=3).astype(np.uint8),
        "rsa": _binned(rsa, RSA_EDGES, right=True),
        "phi": _binned(phi, PHI_EDGES, right=False),
        "psi": _binned(psi, PSI_EDGES, right=False),
        "energy": _letter_classes(joined, ENERGY_GROUPS),
        "hydropathy": _letter_classes(joined, HYDROPATHY_GROUPS),
    }
    starts = np.flatnonzero(np.frombuffer(joined.encode(), np.uint8) != ord("-")) - CENTRE
    return {name: sliding_window_view(values, WINDOW)[starts] for name, values in classes.items()}


def chain_windows(chains: Sequence[Chain], tracks: Mapping[str, Tracks]) -> Windows:
    return make_windows((c.sequence for c in chains), (tracks[c.id] for c in chains))


def count_classes(rows: NDArray[np.uint8], classes: int) -> NDArray[np.int64]:
    """How often each class occurs in each row."""
    flat = (rows + classes * np.arange(len(rows))[:, None]).ravel()
    return np.bincount(flat, minlength=classes * len(rows)).reshape(-1, classes)


def position_weights(windows: NDArray[np.uint8], classes: int) -> NDArray[np.float64]:
    """Equation 5: the (17, q) weight matrix of one label's windows."""
    total = len(windows)
    p = (count_classes(windows.T, classes) + np.sqrt(total) / classes) / (total + np.sqrt(total))
    return np.asarray(np.log(p / p.sum(axis=0)))


def propensities(centres: NDArray[np.uint8], labels: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Equation 4: (21, 2), binding then non-binding. An unknown or unseen residue gets 1."""
    counts = np.stack([np.bincount(centres[side], minlength=21) for side in (labels, ~labels)], 1)
    counts[-1] = 0
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / max(counts.sum(), 1)
    return np.asarray(np.divide(counts, expected, out=np.ones((21, 2)), where=expected > 0))


def entropy(windows: NDArray[np.uint8], classes: int) -> NDArray[np.float64]:
    """Equation 6, in bits."""
    p = np.arange(1, WINDOW + 1) / WINDOW
    term_of_count = np.concatenate([[0], -p * np.log2(p)])
    return np.asarray(term_of_count[count_classes(windows, classes)].sum(axis=1))


@dataclass(frozen=True)
class FeatureTables:
    """All that the features learn from labels: each track's PWMs, and the propensity factors."""

    arrays: Mapping[str, NDArray[Any]]

    @classmethod
    def fit(cls, windows: Windows, labels: NDArray[np.bool_]) -> "FeatureTables":
        arrays = {
            f"pwm_{track}": np.stack(
                [position_weights(windows[track][s], CLASSES[track]) for s in (labels, ~labels)], -1
            )
            for track in GROUP_OF
        }
        return cls({**arrays, "propensity": propensities(windows["amino_acid"][:, CENTRE], labels)})

    def _all_columns(self, windows: Windows) -> NDArray[np.float32]:
        blocks: list[NDArray[Any]] = [
            count_classes(windows[track], CLASSES[track]) for track in GROUP_OF
        ]
        for track in GROUP_OF:
            weights = self.arrays[f"pwm_{track}"].astype(np.float32).reshape(-1, 2)
            cells = windows[track] + CLASSES[track] * np.arange(WINDOW)
            blocks.append(weights.take(cells, axis=0).reshape(-1, 2 * WINDOW))
        blocks.append(entropy(windows["hydropathy"], CLASSES["hydropathy"])[:, None])
        blocks.append(self.arrays["propensity"][windows["amino_acid"][:, CENTRE]])
        return np.concatenate(blocks, axis=1, dtype=np.float32)

    def rows(
        self,
        windows: Windows,
        groups: Collection[str] = COLUMN_GROUPS,
        dtype: DTypeLike = np.float32,
    ) -> NDArray[Any]:
        """One row a residue, with the columns of the feature groups asked for."""
        wanted = [group in groups for group in COLUMN_GROUPS]
        rows = np.empty((len(windows["amino_acid"]), sum(wanted)), dtype)
        for start in range(0, len(rows), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            columns = self._all_columns(
                {track: classes[part] for track, classes in windows.items()}
            )
            rows[part] = columns if all(wanted) else columns.compress(wanted, axis=1)
        return rows
