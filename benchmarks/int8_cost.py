"""What int8 costs: the ATP-388 bundles on ATP-41, fed int8 and then fp32 features.

Needs `snakemake atp388_results`. The heads were trained on int8 features in both cases.
"""

import sys
from dataclasses import replace

import numpy as np

import sdcnn
from sdcnn.core.chains import read_chains
from sdcnn.encoders.encoder import Encoder
from sdcnn.scoring.metrics import score
from sdcnn.scoring.predictions import prediction_frame, with_labels

chains = read_chains("results/chains/atp388/test.tsv")
print("method\tfeatures\tmcc\tauprc\tcalls_changed")
for method in sys.argv[1:] or ("fast", "balanced", "accurate"):
    model, calls = sdcnn.load_model(f"results/bundles/atp388.{method}.sdcnn"), []
    for int8 in (True, False):
        model.encoders = {spec: Encoder(replace(spec, int8=int8)) for spec in model.specs}
        residues = sdcnn.predict({chain.id: chain.sequence for chain in chains}, model).residues
        frame = prediction_frame(chains, residues["probability"].to_numpy(), model.threshold)
        scores = score(with_labels(frame, chains, "ATP")).iloc[0]
        calls.append(residues["binding"])
        changed = np.sum(calls[0] != calls[-1])
        print(
            method,
            "int8" if int8 else "fp32",
            *scores[["mcc", "auprc"]].round(3),
            changed,
            sep="\t",
        )
