import numpy as np
import pandas as pd
import pytest
from Bio.Seq import Seq
from Bio.SeqRecord import SeqRecord
from structure_files import residues, seqres, text

import sdcnn

A, B = "MRIILLGAPGAGKGTQAQFIMEKYGIPQIS", "IVDRIVGRRVHAPSGRVYHVKFNPP"


@pytest.mark.parametrize(
    ("source", "ids"),
    [
        ([A, Seq(B)], ["sequence_1", "sequence_2"]),
        (np.array([A, B]), ["sequence_1", "sequence_2"]),
        (f"{A}/{B}", ["sequence_1", "sequence_2"]),
        (pd.Series([A, B], [4, 7]), ["4", "7"]),
        (pd.Series({"a": A, "b": B}), ["a", "b"]),
        (pd.DataFrame({"Entry": ["a", "b"], "Sequence": [A, B]}), ["a", "b"]),
        (iter([SeqRecord(Seq(A), "a"), SeqRecord(Seq(B), "b")]), ["a", "b"]),
        ({"a": SeqRecord(Seq(A)), "b": B}, ["a", "b"]),
        (f">a\n{A}\n>b\n{B}", ["a", "b"]),
    ],
)
def test_what_a_program_has_in_hand(fast, source, ids):
    found, summary = sdcnn.predict(source, fast)
    assert (summary["id"].tolist(), "".join(found["residue"])) == (ids, A + B)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, "None, not a sequence"),
        ({"a": A, "b": None}, "b is None"),
        (pd.Series([A, np.nan]), "row 1 is nan"),
        ("P69441", "accessions are not looked up"),
        (["adk", "recA"], "not clearly a sequence"),
        ([], "no protein"),
    ],
)
def test_what_is_refused(fast, source, message):
    with pytest.raises(sdcnn.InputError, match=message):
        sdcnn.predict(source, fast)


def test_a_missing_loop_changes_no_score(fast, kinase, tmp_path):
    lines = residues(kinase)
    (tmp_path / "cut.pdb").write_text(text(seqres(kinase), lines[:16], lines[30:]))
    cut, whole = (sdcnn.predict(s, fast).residues for s in (tmp_path / "cut.pdb", kinase))
    assert cut["position"].tolist() == list(range(1, 201))
    assert cut["probability"].tolist() == whole["probability"][cut["residue_number"] - 1].tolist()
