from typing import Any

from sdcnn.core.chains import write_chains
from sdcnn.study.datasets import load_dataset
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    train, test, dropped = load_dataset(smk.params.settings, smk.input, smk.threads)
    write_chains(train, smk.output.train)
    write_chains(test, smk.output.test)
    dropped.to_csv(smk.output.dropped, sep="\t", index=False)
    print(f"{len(train)} training and {len(test)} test chains; dropped: {list(dropped['id'])}")
