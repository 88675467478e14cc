import gzip
import io
import tarfile
import textwrap
import zipfile

import pandas as pd
import pytest
from Bio.SeqUtils import seq3

from sdcnn.core.errors import InputError
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.shards import shard_of

A, B = "MRIILLGAPGAGKGTQAQFIMEKYGIPQIS", "IVDRIVGRRVHAPSGRVYHVKFNPP"
GENPEPT = f"""LOCUS       a                         30 aa            linear   BCT 01-JAN-2020
DEFINITION  adenylate kinase.
ORIGIN
        1 {" ".join(textwrap.wrap(A.lower(), 10))}
//
"""
UNIPROT = f"""ID   KAD_ECOLI               Reviewed;          30 AA.
AC   a;
DE   RecName: Full=Adenylate kinase;
SQ   SEQUENCE   30 AA;  3200 MW;  0000000000000000 CRC64;
     {" ".join(textwrap.wrap(A, 10))}
//
"""


def archive(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as file:
        file.writestr(name, ">a\nMEL\n")
    return content.getvalue()


def read(tmp_path, content):
    (tmp_path / "in.fa").write_bytes(content if isinstance(content, bytes) else content.encode())
    return {protein.id: protein.sequence for protein in Inputs([tmp_path / "in.fa"])}


@pytest.mark.parametrize(
    "content",
    [
        ">a/1 first\nMKVJ\nLW\n>b\nEEP*",
        "\ufeff>a/1\r\nmkvjlw\r\n\r\n\ufeff> b second\r\nEEP\r\n",
        "My proteins\n>a/1\n;note\nMK-VJ..lw\n>b\n   1 EEP\n",
        gzip.compress(b">a/1\rMKVJLW\r>b caf\xe9\rEEP\r"),
    ],
)
def test_fasta_as_people_save_it(tmp_path, content):
    assert read(tmp_path, content) == {"a/1": "MKVJLW", "b": "EEP"}


def test_a_bare_sequence_is_named_after_its_file(tmp_path):
    assert read(tmp_path, f"{A * 2}\n{B}\n") == {"in": A * 2 + B}
    assert read(tmp_path, " ".join(textwrap.wrap(A, 10))) == {"in": A}


@pytest.mark.parametrize(
    "content",
    [
        f"My proteins\nName;Sequence\na;{A}\n;\nb;{B.lower()}\n",
        f"Entry\tEntry Name\tSequence\na\tx\t{A}\nb\ty\t{B}\n",
        f"CLUSTAL W (1.83) multiple sequence alignment\n\na  {A}\nb  {B}-----\n   **\n",
        f"# STOCKHOLM 1.0\na  {A}\nb  {B}.....\n//\n",
        f">a\n{A}>b\n{B}\n",
        f'">a kinase, E. coli",\n{A},\n>b,\n{B},\n',
        f">ss_pred\n{'H' * 30}\n>a\n{A}\n\0>b\n{B}\n>L|ccd\nNAD\n\0",
        f"Id, sequence\n>a\n{'-'.join(seq3(letter) for letter in A)}\n>b\n{seq3(B)}\n",
    ],
)
def test_what_biologists_have(tmp_path, content):
    assert read(tmp_path, content) == {"a": A, "b": B}


@pytest.mark.parametrize("content", [GENPEPT, UNIPROT, f"Saved from the web\n{GENPEPT}"])
def test_database_entries(tmp_path, content):
    assert read(tmp_path, content) == {"a": A}


@pytest.mark.parametrize("mark", ":/")
def test_a_complex_is_split_into_its_chains(tmp_path, caplog, mark):
    assert read(tmp_path, f">c\n{A}{mark}\n{B}\n") == {"c_1": A, "c_2": B}
    assert "has 2 chains" in caplog.text


@pytest.mark.parametrize(
    "content",
    ["recA", "EGFR", "hemoglobin", "EGFR\nKRAS\nBRAF", "P69441", f"{A}\n{B}", f"{A}\n{A}\n{A}"],
)
def test_bare_text_that_is_not_clearly_one_sequence_is_named(tmp_path, caplog, content):
    with pytest.raises(InputError, match="no protein that can be scored"):
        read(tmp_path, content)
    assert "'>name' line" in caplog.text


def test_a_folder_is_read_in_order_and_what_is_no_protein_is_named(tmp_path, caplog):
    (tmp_path / "deep").mkdir()
    files = {"deep/b.fa": f">b\n{B}", "a.fa": f">a\n{A}", "empty.fa": "", ".hidden": f">h\n{A}"}
    for name, content in (files | {"README": "Notes on these"}).items():
        (tmp_path / name).write_text(content)
    assert [protein.id for protein in Inputs([tmp_path])] == ["a", "b"]
    assert "empty.fa is empty" in caplog.text
    assert "README" in caplog.text


def test_the_awkward_samples(shared, caplog):
    folder = shared("samples/awkward/proteins")
    for row in pd.read_csv(folder / "expected.tsv", sep="\t", quoting=3).itertuples():
        caplog.clear()
        try:
            found = " ".join(str(len(protein.sequence)) for protein in Inputs([folder / row.file]))
        except InputError:
            found = "none"
        assert found == row.lengths or (row.or_a_message == "yes" and row.file in caplog.text), row


def test_repeated_ids_stay_apart(tmp_path):
    proteins = read(tmp_path, ">a\nME\n>a_2\nMF\n>a\nMI\n>a\nML\n>a_3\nMP\n")
    assert proteins == {"a": "ME", "a_2": "MF", "a_3": "MI", "a_4": "ML", "a_3_2": "MP"}


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("*", "empty"),
        ("", "empty"),
        ("ACGUNNACGU", "nucleotide"),
        ("ME?", "'?'"),
        ("Sequence unavailable", "is not a sequence"),
        ("NO SEQUENCE FOUND", "is not a sequence"),
        ("None", "is not a sequence"),
        ("P69441", "is not a sequence"),
        (f"{A}\nubiquitin\n{B}", "'ubiquitin' is not a sequence"),
        (f"{A}\nsp|P1|KAD_ECOLI\n{B}", "is not a sequence"),
        ("MEL\n" * 40_000, "limit of 100,000"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_record_is_named_and_the_rest_are_read(tmp_path, caplog, body, reason):
    assert read(tmp_path, f">bad\n{body}\n>good\nMEL\n") == {"good": "MEL"}
    assert "in.fa, line 1, bad" in caplog.text
    assert reason in caplog.text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (archive("xl/workbook.xml"), "Excel workbook"),
        (archive("a.fasta"), "is an archive"),
        (gzip.compress(tarfile.TarInfo("a.fasta").tobuf()), "is an archive"),
        ("{\\rtf1\n>a\nMEL", "rich text"),
        (GENPEPT[:-30], "truncated or damaged genbank"),
        (f'id,sequence,note\na,{A},"open\nb,{B},x\nc,{A},shut"\n', "line 2: a quote is not closed"),
        (">a\nMKV\n".encode("utf-16"), "UTF-16"),
        (gzip.compress(b">a\nMKVLE\n" * 9)[:-12], "cannot be read"),
        (gzip.compress(b">a\nMKVLE\n")[:10] + b"\xff" * 30, "cannot be read"),
        ("data_x\n_cell.length_a 1\n", "no atoms"),
        ("data_x\nloop_\n_a.b\n_a.c\n1\n", "truncated or damaged"),
    ],
)
def test_unreadable_files(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


@pytest.mark.parametrize("count", [1, 3, 20])
def test_shards_cover_the_input_in_order(tmp_path, count):
    ids = list(read(tmp_path, "".join(f">p\n{'ME' * (n * n + 1)}\n" for n in range(9))))
    inputs = Inputs([tmp_path / "in.fa"])
    assert [p.id for number in range(count) for p in shard_of(inputs, number, count)] == ids


@pytest.mark.parametrize(
    ("name", "count", "first_length"),
    [
        ("fasta/KK037166.single.faa.gz", 22, None),
        ("fasta/aster_pearson.pro", 1, 107),
        ("fasta/ecoli_U_X_extract.fasta", 10, None),
        ("fasta/msaprobs.a2m", 8, 248),
        ("fasta/titin_hum.aa", 1, 34_350),
        ("fasta/rcsb_pdb_1TUP.fasta", 1, 219),
        ("structures/1ATP.pdb", 2, 336),
        ("structures/1GBT.cif", 1, 223),
        ("structures/AF-P29373-F1-model_v4.cif.gz", 1, 138),
    ],
)
def test_real_files(shared, name, count, first_length):
    proteins = list(Inputs([shared(f"samples/{name}")]))
    assert len(proteins) == count
    assert first_length in (None, len(proteins[0].sequence))
    assert all(p.sequence.isalpha() and p.sequence.isupper() for p in proteins)


def test_real_quirks(shared):
    def first(name):
        return next(iter(Inputs([shared(f"samples/{name}")])))

    kinase = first("structures/1ATP.pdb")
    letter_at = dict(zip(kinase.observed.numbers, kinase.sequence, strict=True))
    assert [letter_at[number, ""] for number in (72, 197, 338)] == ["K", "T", "S"]
    assert (184, "A") in first("structures/1GBT.cif").observed.numbers
    assert first("structures/7z9t.cif").observed.chain == "AAA"
    with pytest.raises(InputError, match="no protein that can be scored"):
        first("fasta/f002")
