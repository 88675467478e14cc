import gzip

import pytest

from sdcnn.core.errors import InputError
from sdcnn.predictor.inputs import Inputs
from sdcnn.predictor.shards import shard_of


def read(tmp_path, content):
    (tmp_path / "in.fa").write_bytes(content if isinstance(content, bytes) else content.encode())
    return {protein.id: protein.sequence for protein in Inputs([tmp_path / "in.fa"])}


@pytest.mark.parametrize(
    "content",
    [
        ">a/1 first\nMKVJ\nLW\n>b\nEEP*",
        "\ufeff>a/1\r\nmkvjlw\r\n\r\n\ufeff> b second\r\nEEP\r\n",
        "My proteins\n>a/1\n;note\nMK-VJ..lw\n>b\n   1 EE P\n",
        gzip.compress(b">a/1\rMKVJLW\r>b caf\xe9\rEEP\r"),
    ],
)
def test_fasta_as_people_save_it(tmp_path, content):
    assert read(tmp_path, content) == {"a/1": "MKVJLW", "b": "EEP"}


def test_a_bare_sequence_is_named_after_its_file(tmp_path):
    assert read(tmp_path, "MKVL\nEEP\n") == {"in": "MKVLEEP"}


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
        ("id,sequence\na,MKV\n", "not FASTA, PDB or mmCIF"),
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


def test_structure_keeps_the_authors_numbering(small_structure, caplog):
    (protein,) = Inputs([small_structure])
    assert (protein.id, protein.sequence) == ("small_A", "GMKX")
    assert protein.observed.numbers == [(-1, ""), (5, ""), (5, "A"), (6, "")]
    assert "chain B: it is a nucleotide" in caplog.text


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
