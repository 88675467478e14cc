import gzip

import pytest

from sdcnn.core.chains import UNNAMED, Chain
from sdcnn.core.errors import InputError
from sdcnn.core.layouts import read_labelled
from sdcnn.study.datasets import load_dataset

CHAINS = [
    Chain("1abcA", "MGKSTW", {UNNAMED: "011000"}),
    Chain("2xyzB", "HRDLK", {UNNAMED: "00101"}),
]
LAYOUTS = {
    "three lines": ">1abcA 2.60\nMGKSTW\n011000\n>2xyzB 1.9\nHRDLK\n00101\n",
    "wrapped": ">1abcA\nMGK\nSTW\n011\n000\n>2xyzB\nhrdlk*\n00101\n",
    "two lines": "1abcA   MGKSTW\n1abcA   011000\n2xyzB\tHRDLK\n2xyzB\t00101\n",
    "sites": "1abc;A;BS1;ATP;G2;MGKSTW\n2xyz;B;BS1;ATP;D3 K5;HRDLK\n1abc;A;BS2;ATP;K3;MGKSTW\n",
    "sites, tabs": "1abc\tA\t1\tATP\tG2\tMGKSTW\tx\n2xyz\tB\t1\tATP\tD3 K5\tHRDLK\n"
    "1ABC\tA\t2\tATP\tK3\tMGKSTW\n",
    "csv": "id,sequence,labels\n1abcA,MGKSTW,011000\n,,\n2xyzB,HRDLK,00101\n",
    "tsv": "Sites\tID\tSequence\tnote\nG2 K3\t1abcA\tMGKSTW\t\n3,5\t2xyzB\tHRDLK\tx\n",
    "sites, quoted": '1abc,A,1,ATP,"G2,K3",MGKSTW\n2xyz,B,1,ATP,D3 K5,HRDLK\n',
    "a name": 'name,sequence,sites,note\n1abcA,MGKSTW,2 3,"two\nlines"\n2xyzB,HRDLK,3 5\n',
    "semicolons": '"id";"sequence";"sites"\n1abcA;MGKSTW;"G2;K3"\n2xyzB;HRDLK;d3 k5\n',
}
MIXED = "1abc;A;1;ATP;G2;MGKSTW\n1abc;A;2;MG;T5;MGKSTW\n2xyz;B;1;ZN;H1;HRDLK\n"
SAVINGS = {
    "clean": str.encode,
    "crlf and bom": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "title": lambda text: f"My binding sites\n\n{text}\n\n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_chains(tmp_path, layout, saving):
    (tmp_path / "chains").write_bytes(SAVINGS[saving](LAYOUTS[layout]))
    assert read_labelled(tmp_path / "chains") == CHAINS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (">a\nMGK\n010\n>b\nMGK\n01\n", "line 4: b has 3 residues but 2 labels"),
        ("1abc;A;BS1;ATP;K2;MGKSTW\n", "line 1: site K2 of 1abcA does not match .* has G"),
        ("id,sequence,sites\na,MGK,K4\n", "line 2: site 'K4'"),
        ("id,sequence,labels\na,MGK,1E+2\n", "line 2: .* format the column as text"),
        ("id,sequence\na,MGK\n", "column named labels or sites"),
        ("id,sequence,sites\na,MGK,G2,K3\n", "line 2: more cells"),
        ("a MGK\na 010\nb MGK\nc 010\n", "line 3: the next line must hold the id b"),
        (">a\nMGK\n010\n>a\nMGW\n010\n", "line 4: two different chains"),
        (">a\n" + "M" * 100_001 + "\n0\n", "past the limit"),
        ('id,sequence,sites,x\na,MGK,2,"open\nb,MGW,3,y\n', "line 2: a quote is not closed"),
        ("a\nMGK\n010\n>b\nMGW\n010\n", "line 3: this looks like a record"),
        ("1abc;A;BS1;ATP;G2;MG K?\n2xyz;A;BS1;ATP;G2;MGW\n", "line 1: this looks like a record"),
        ("id,sequence,sites\na,MGK,2\nb,MG", "line 3: the row ends before its sites"),
        ("id,sequence,sites,note\na,MGKW,2,3\n", "line 2: the sites seem to spill"),
        ("id,sequence,labels\na,MGKW,11\n", "strips leading zeros"),
        (MIXED, "has sites for ATP, MG, ZN"),
        ("id,sequence,ligand,sites\na,MGK,ATP,2\na,MGK,MG,3\n", "has sites for ATP, MG"),
        ("", "no labelled chains"),
        ("i\0d\0", "UTF-16"),
    ],
    ids=lambda value: value[:30],
)
def test_errors_name_the_file_line_and_cause(tmp_path, text, message):
    (tmp_path / "mine.txt").write_text(text)
    with pytest.raises(InputError, match=f"mine.txt.*{message}"):
        read_labelled(tmp_path / "mine.txt")


def test_a_named_ligand_takes_its_own_sites_and_names_the_chains_left_out(tmp_path, caplog):
    (tmp_path / "mixed").write_text(MIXED)
    assert read_labelled(tmp_path / "mixed", "ATP", ["atp"]) == [
        Chain("1abcA", "MGKSTW", {"ATP": "010000"})
    ]
    assert (
        "sites of MG, ZN are left out, and so are the chains that have no others: 2xyzB"
        in caplog.text
    )
    assert read_labelled(tmp_path / "mixed", "both", ["ATP", "MG"])[0].labels == {"both": "010010"}
    with pytest.raises(InputError, match="has sites for ATP, MG, ZN"):
        read_labelled(tmp_path / "mixed", "GTP", ["GTP"])


def load(tmp_path, train, test, u="U"):
    files = {"train": tmp_path / "train", "test": tmp_path / "test"}
    files["train"].write_text(train)
    files["test"].write_text(test)
    paths = {part: [str(file)] for part, file in files.items()}
    return load_dataset(paths | {"codes": {UNNAMED: []}, "read_u_as": u}, paths)


def test_a_training_chain_identical_to_a_test_chain_is_dropped(tmp_path):
    train, _, dropped = load(tmp_path, ">a\nMGK\n010\n>b\nUW\n10\n", ">c\nMGK\n001\n", u="M")
    assert train == [Chain("b", "MW", {UNNAMED: "10"})]
    assert dropped.values.tolist() == [["a", "c"]]


def test_a_set_without_binding_residues_is_refused(tmp_path):
    with pytest.raises(InputError, match="train: no binding residues"):
        load(tmp_path, ">a\nMGK\n000\n", ">c\nMGW\n001\n")


def test_a_table_with_several_ligands(tmp_path):
    def read(rows):
        (tmp_path / "t").write_text(rows)
        parts = {"train": [str(tmp_path / "t")], "test": []}
        codes = {"ATP": ["ATP", "ANP"], "GTP": ["GTP"]}
        return load_dataset(parts | {"codes": codes, "read_u_as": "U"}, parts)[0]

    header = "id,sequence,ligand,sites\n"
    assert read(header + "a,MGK,anp,1\na,MGK,GTP,3\nb,MW,GTP,2\n") == [
        Chain("a", "MGK", {"ATP": "100", "GTP": "001"}),
        Chain("b", "MW", {"GTP": "01"}),
    ]
    with pytest.raises(InputError, match="no binding residues for GTP"):
        read(header + "a,MGK,ATP,1\n")
    with pytest.raises(InputError, match="does not say which of ATP, GTP binds a"):
        read("id,sequence,sites\na,MGK,1\n")
