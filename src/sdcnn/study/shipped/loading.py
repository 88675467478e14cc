"""The inputs that the scripts which finish a shipped model share."""

from typing import Any

from sdcnn.core.alignments import read_hits
from sdcnn.core.bundle import read_bundle
from sdcnn.core.chains import read_chains
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.folds import read_fold
from sdcnn.study.shipped.subjects import Subjects
from sdcnn.study.tables.score_tables import read_table


def subjects_of(files: Any) -> Subjects:
    bundle, train = read_bundle(files.bundle), read_chains(files.train)
    ligands = bundle.manifest["ligands"]
    return Subjects(
        bundle,
        train,
        read_table(files.proteins),
        [read_fold(files.folds, n, train, ligands) for n in range(len(bundle.members))],
        read_hits(files.hits)[: len(train)] + read_hits(files.protein_hits),
        [EmbeddingStore.from_pointer(pointer) for pointer in files.embeddings],
    )
