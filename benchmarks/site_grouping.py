"""How well called residues are grouped into sites from the sequence alone.

ATP-221 and ATP-50 list each site apart. Their chains are scored alone, and in pairs joined end to
end. The rule's constants are chosen on the even chains that are in no test set, and scored on the
odd ones. The model was trained on most of these chains, so this measures the grouping, not the
calls.
"""

import itertools
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
from rars import RarFile
from sklearn.metrics import rand_score

import sdcnn
from sdcnn.core.published_sets import ARCHIVE, read_published
from sdcnn.core.sources import cached_source
from sdcnn.inference.grouping import by_sequence

GRID = list(itertools.product(range(40, 400, 10), (0, 1, 2), (0, 1, 2)))
TEST_SETS = ("ATP-29", "ATP-41", "ATP-50")


def known_sites():
    archive, sites = RarFile(str(cached_source(ARCHIVE))), defaultdict(list)
    for name in ("ATP_221", "ATP_50"):
        for line in archive.read(f"dataset/{name}.txt").decode().splitlines():
            *_, residues, sequence = line.strip().split(";")
            sites[sequence].append({int(residue[1:]) - 1 for residue in residues.split()})
    return list(sites.items())


def cases(chains, model):
    """Each one's kind, its number of sites, its called residues, and their true sites or -1."""
    single = [chain for chain in chains if len(chain[1]) == 1]
    joined = [
        (a + b, [first, {n + len(a) for n in second}])
        for (a, (first,)), (b, (second,)) in zip(single[::2], single[1::2], strict=False)
    ]
    kinds = {"one site": single, "two binders joined": joined}
    kinds["several sites"] = [chain for chain in chains if len(chain[1]) > 1]
    for kind, members in kinds.items():
        for sequence, sites in members:
            residues = sdcnn.predict(sequence, model, assume_binding=True).residues
            called = np.flatnonzero(residues["binding"])
            truth = [next((n for n, site in enumerate(sites) if i in site), -1) for i in called]
            yield kind, len(sites), called, np.array(truth, int)


def scores(prepared, *constants):
    rows = []
    for kind, count, called, truth in prepared:
        groups, group_of = by_sequence(called, *constants), np.zeros(len(called))
        for number, group in enumerate(groups):
            group_of[group] = number
        pairs = rand_score(truth[truth >= 0], group_of[truth >= 0])
        rows.append({"kind": kind, "right_number": len(groups) == count, "pairs_right": pairs})
    by_kind = pd.DataFrame(rows).groupby("kind")
    return by_kind.mean().assign(chains=by_kind.size())


def main():
    model, chains = sdcnn.load_model(), known_sites()
    source = cached_source(ARCHIVE)
    held_out = {chain.sequence for name in TEST_SETS for chain in read_published(name, source)}
    choosing = list(cases([chain for chain in chains[::2] if chain[0] not in held_out], model))
    scoring = list(cases(chains[1::2], model))

    def merit(constants):
        """Most proteins have one site, so those count four times."""
        right = scores(choosing, *constants)["right_number"]
        return 4 * right["one site"] + right["two binders joined"]

    print("Best on the even chains: USUAL_GAP, SIDE_POWER, TOTAL_POWER =", *max(GRID, key=merit))
    rules = {"ours": (), "only gaps of 500 part sites": (np.inf,)}
    table = pd.concat({name: scores(scoring, *c) for name, c in rules.items()}, names=["rule"])
    table.round(2).to_csv(Path(__file__).parent / "results/site_grouping.tsv", sep="\t")
    print(table.round(2).to_string())


if __name__ == "__main__":
    main()
