import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pandas as pd
import pytest

from sdcnn.core.errors import InputError
from sdcnn.core.published_sets import ARCHIVE, PUBLISHED_SETS, read_published
from sdcnn.core.sources import SOURCES, Source, fetch
from sdcnn.study.datasets import load_dataset

CONTENT = b"published chains\n"


@pytest.fixture
def source(tmp_path):
    """A file that a server on loopback offers, once it is written to served/."""
    (tmp_path / "served").mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}/set.txt"
        yield Source("set.txt", url, hashlib.sha256(CONTENT).hexdigest())
        server.shutdown()


def test_download(source, tmp_path):
    (tmp_path / "served/set.txt").write_bytes(CONTENT)
    fetch(source, [tmp_path / "absent"], tmp_path / "out/copy")
    assert (tmp_path / "out/copy").read_bytes() == CONTENT


def test_a_local_copy_needs_no_server(source, tmp_path):
    (tmp_path / "set.txt").write_bytes(CONTENT)
    assert fetch(source, [tmp_path], tmp_path / "set.txt/unwritable").read_bytes() == CONTENT
    fetch(source, [tmp_path / "absent", tmp_path], tmp_path / "out/copy")
    assert (tmp_path / "out/copy").read_bytes() == CONTENT


@pytest.mark.parametrize("folder", ["served", "local"])
def test_a_truncated_file_is_named_and_not_kept(source, tmp_path, folder):
    (tmp_path / "local").mkdir()
    (tmp_path / folder / "set.txt").write_bytes(CONTENT[:5])
    with pytest.raises(InputError, match=r"set\.txt.*SHA-?256"):
        fetch(source, [tmp_path / "local"], tmp_path / "out/copy")
    assert not list(tmp_path.glob("out/*"))


def test_with_neither_the_error_says_what_to_put_where(source, tmp_path):
    with pytest.raises(InputError, match=f"from {source.url} and save it as .*mirror/set.txt"):
        fetch(source, [tmp_path / "mirror"], tmp_path / "copy")


def test_pins_are_the_published_ones(shared):
    tables = (pd.read_csv(shared(f"data/{at}SOURCES.tsv"), sep="\t") for at in ("", "ligbind/"))
    listed = pd.concat(tables)[["file", "url", "sha256"]]
    assert set(SOURCES.values()) <= {Source(*row) for row in listed.values}


@pytest.mark.parametrize("name", PUBLISHED_SETS)
def test_published_sets_have_their_counts(shared, name):
    chains = read_published(name, shared(f"data/{PUBLISHED_SETS[name].source}"))
    suffix = name.split("-")[1]
    assert len(chains) == (int(suffix) if suffix.isdigit() else PUBLISHED_SETS[name].chains)


def test_ligbinds_positions_are_the_residues_that_it_names(shared):
    file = shared("data/ligbind/SAM-binding-dataset.txt")
    lines = file.read_text().splitlines()
    for chain, line in zip(read_published("LIGBIND-SAM", file), lines, strict=True):
        labelled = [a for a, b in zip(chain.sequence, chain.labels["SAM"], strict=True) if b == "1"]
        assert sorted(labelled) == sorted(residue[0] for residue in line.split(":")[2].split())


def test_the_chain_in_both_parts_of_atp289_is_dropped(shared):
    files = {part: [shared(f"data/{ARCHIVE}")] for part in ("train", "test")}
    train, test, dropped = load_dataset(
        {
            "train": ["ATP-260"],
            "test": ["ATP-29"],
            "codes": {"ATP": []},
            "read_u_as": "U",
        },
        files,
    )
    assert (len(train), len(test), list(dropped["id"])) == (259, 29, ["1zydA"])
