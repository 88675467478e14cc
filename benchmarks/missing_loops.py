"""How to score a structure that lacks loops and has no SEQRES: cut loops out, and try each way.

The chains bind ATP or an analogue, and are neither training chains of the model nor relatives of
ATP-41. Each loses two stretches of 4 to 20 residues, centred on predicted coil. Scores are on what
is left. Today's shipped models have seen most of LigBind, so run this with those of 0.1.0.
"""

import argparse
import re
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, matthews_corrcoef

import sdcnn
from sdcnn.core.bundle import read_arrays
from sdcnn.core.published_sets import ARCHIVE, read_published
from sdcnn.core.sources import cached_source
from sdcnn.encoders.encoder import Encoder
from sdcnn.inference.tracks.builtin import ENCODER, WEIGHTS, LocalStructure
from sdcnn.inference.tracks.form import STATES
from sdcnn.study.shipped.pool import relatives

WAYS = {
    "the full sequence": lambda loop: loop,
    "ends joined": lambda loop: "",
    "one X": lambda loop: "X",
    "an X for each": lambda loop: "X" * len(loop),
    "a G for each": lambda loop: "G" * len(loop),
}


def unseen_chains(folder, model, count, rng):
    files = (Path(folder, f"{code}-binding-dataset.txt") for code in ("AGS", "ANP", "ATP"))
    rows = [line.split(":") for file in files for line in file.read_text().splitlines()]
    sites = {row[4]: [int(n) for n in row[3].split()] for row in rows}
    usable = [s for s in sites if 150 <= len(s) <= 450 and not model.was_trained_on(s)]
    test = [chain.sequence for chain in read_published("ATP-41", cached_source(ARCHIVE))]
    related = relatives(usable, test, 0.3, map)
    usable = [sequence for n, sequence in enumerate(usable) if n not in related]
    return {s: np.isin(range(len(s)), sites[s]) for s in map(str, rng.permutation(usable)[:count])}


def cut_loops(sequence, states, rng):
    """The sequence, with its missing residues in lower case."""
    letters = list(sequence)
    for centre in rng.choice(np.flatnonzero(states[15:-15] == STATES.index("C")) + 15, 2):
        length = rng.integers(4, 21)
        loop = slice(centre - length // 2, centre - length // 2 + length)
        letters[loop] = sequence[loop].lower()
    return "".join(letters)


def observed_scores(cut, fill, model):
    filled = re.sub("[a-z]+", lambda loop: fill(loop[0]).lower(), cut)
    residues = sdcnn.predict({"chain": filled.upper()}, model, assume_binding=True).residues
    return residues["probability"].to_numpy()[[letter.isupper() for letter in filled]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ligbind", default="../shared/data/ligbind")
    parser.add_argument("--chains", type=int, default=80)
    arguments, rng = parser.parse_args(), np.random.default_rng(0)
    models = [sdcnn.load_model(name) for name in ("fast", "balanced")]
    chains = unseen_chains(arguments.ligbind, models[0], arguments.chains, rng)
    tracks = map(LocalStructure(read_arrays(WEIGHTS)), Encoder(ENCODER).embed_all(chains))
    cuts = [cut_loops(s, track[:, 0], rng) for s, track in zip(chains, tracks, strict=True)]
    labels = np.concatenate(list(chains.values()))[[a.isupper() for a in "".join(cuts)]]
    rows = []
    for model in models:
        scores = {
            way: np.concatenate([observed_scores(cut, fill, model) for cut in cuts])
            for way, fill in WAYS.items()
        }
        uncut = scores["the full sequence"] >= model.threshold
        for way, values in scores.items():
            calls = values >= model.threshold
            rows.append(
                {"model": model.name, "scored": way, "chains": len(chains)}
                | {"mcc": matthews_corrcoef(labels, calls)}
                | {"auprc": average_precision_score(labels, values)}
                | {"calls_invented": np.sum(calls & ~uncut), "calls_lost": np.sum(uncut & ~calls)}
            )
    table = pd.DataFrame(rows).round(3)
    table.to_csv(Path(__file__).parent / "results/missing_loops.tsv", sep="\t", index=False)
    print(table.to_string(index=False))


if __name__ == "__main__":
    main()
