import importlib.metadata
import importlib.util
import io
import os
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest

import sdcnn
from sdcnn.core.files import cache_folder
from sdcnn.core.synthetic import synthetic_chains

# Green fluorescent protein, which binds no nucleotide.
GFP = (
    "MSKGEELFTGVVPILVELDGDVNGHKFSVSGEGEGDATYGKLTLKFICTTGKLPVPWPTLVTTFSYGVQCFSRYPDHMKQHDFFKSAMPEGYVQ"
    "ERTIFFKDDGNYKTRAEVKFEGDTLVNRIELKGIDFKEDGNILGHKLEYNYNSHNVYIMADKQKNGIKVNFKIRHNIEDGSVQLADHYQQNTPI"
    "GDGPVLLPDNHYLSTQSALSKDPNEKRDHMVLLEFVTAAGITHGMDELYK"
)
FAST = ("--model", "fast")


def table(text):
    return pd.read_csv(io.StringIO(text), sep="\t", keep_default_na=False)


@pytest.fixture
def many(tmp_path):
    text = "".join(f">{chain.id}\n{chain.sequence}\n" for chain in synthetic_chains(3000, 0))
    (tmp_path / "many.fa").write_text(text)
    return tmp_path / "many.fa"


def test_the_default_model_finds_the_p_loop_without_tensorflow(cli, root, tmp_path):
    example, summary = root / "examples/adenylate_kinase.fasta", tmp_path / "summary.tsv"
    done = cli(
        "predict", example, "--summary", summary, prefix=[sys.executable, "-X", "importtime"]
    )
    assert "tensorflow" not in done.stderr
    residues = table(done.stdout)
    assert list(residues) == ["id", "position", "residue", "probability", "binding"]
    assert residues["position"].tolist() == list(range(1, 215))
    assert residues["binding"][9:15].all()
    assert residues["binding"].sum() < 40
    assert "G12 K13 G14 T15" in table(summary.read_text())["sites"][0]


def test_command_and_python_agree_whatever_else_is_in_the_file(cli, fast, kinase):
    text = f">long\n{GFP * 5}\n>dna\nACGTACGT\n>=k\n{kinase.lower()}\n"
    done = cli("predict", "-", *FAST, "--threads", 2, input=text)
    residues, alone = table(done.stdout), sdcnn.predict(kinase, fast, threads=1).residues
    assert residues["id"].value_counts().to_dict() == {"long": 1190, "'=k": 214}
    assert residues["probability"][1190:].tolist() == alone["probability"].tolist()
    assert "line 3, dna: it is a nucleotide" in done.stderr


def test_calls_respect_the_sites_own_probability(fast, kinase, monkeypatch):
    proteins = {"kinase": kinase, "gfp": GFP}
    summary = sdcnn.predict(proteins, fast).summary
    assert summary["atp_probability"][0] > 0.2 > summary["atp_probability"][1]
    monkeypatch.setattr(fast, "cutoff", 1)
    for assumed in (False, True):
        sites = sdcnn.predict(kinase, fast, assume_binding=assumed).summary["sites"]
        assert [bool(text) for text in sites] == [assumed]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["in.fa", "-o", "in.fa"], "is an input"),
        (["in.fa", "-o", "link.fa"], "is an input"),
        (["in.fa", "-o", "old.tsv", "--summary", "old.tsv"], "two outputs"),
        (["in.fa", "absent.fa", "-o", "old.tsv"], "absent.fa: cannot be read"),
        (["in.fa", "empty.fa", "-o", "old.tsv", "--report", "r.html", *FAST], "empty.fa is empty"),
        (["in.fa", "empty.fa", *FAST], "empty.fa is empty"),
        (["in.fa", "--summary", "/dev/stdout"], "two outputs"),
        (["in.fa", "--model", "slow"], "No model slow"),
        (["in.fa", "--structures", "out"], "needs a PDB or mmCIF"),
        (["dna.fa"], "no protein that can be scored"),
    ],
)
def test_a_failed_run_changes_no_file(cli, tmp_path, words, message):
    files = {"in.fa": ">a\nMEL\n", "old.tsv": "old", "empty.fa": "", "dna.fa": ">d\nACGT\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "link.fa").symlink_to("in.fa")
    done = cli("predict", *words, fails=True, cwd=tmp_path)
    assert message in done.stderr
    assert not done.stdout
    assert {f.name: f.read_text() for f in tmp_path.iterdir()} == files | {
        "link.fa": files["in.fa"]
    }


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_is_quiet_and_leaves_nothing(command, many, sent):
    run = subprocess.Popen(
        [command, "predict", many, *FAST, "-o", many.with_name("out.tsv")],
        stderr=subprocess.PIPE,
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while run.poll() is None and not any(f.stat().st_size for f in many.parent.glob(".*out.tsv")):
        time.sleep(0.05)
    run.send_signal(sent)
    assert b"Traceback" not in run.communicate()[1]
    assert (run.returncode, os.listdir(many.parent)) == (128 + sent, ["many.fa"])


def test_a_closed_pipe_is_quiet(command, many):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([command, "predict", many, *FAST], **pipes) as run:
        assert run.stdout.readline().startswith(b"id\t")
        run.stdout.close()
        assert b"Error" not in run.stderr.read()
    assert run.returncode == 141


def test_download_fills_the_cache_that_is_set(cli, tmp_path):
    cache = {"SDCNN_CACHE": str(tmp_path / "lab")}
    cli("download", *FAST, env=cache)
    offline = cache | {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "empty")}
    assert len(table(cli("predict", "-", *FAST, input=">a\nMEL\n", env=offline).stdout)) == 3
    assert (
        "sdcnn download" in cli("predict", "-", input=">a\nMEL\n", env=offline, fails=True).stderr
    )


def test_a_prediction_leaves_an_empty_home_empty(cli, root, tmp_path, fast):
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": "", "SDCNN_CACHE": str(cache_folder())}
    example = root / "examples/adenylate_kinase.fasta"
    cli(
        "predict",
        example,
        *FAST,
        env=home,
        prefix=["env", "-u", "ORT_DISABLE_TELEMETRY", "-u", "CI"],
    )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "words",
    [
        "-o /dev/stdout >>log",
        "--summary /dev/stderr 2>>log",
        "-o /dev/fd/5 5>>log",
        "-o log 2>>log",
    ],
)
def test_an_open_file_is_added_to_and_not_erased(command, tmp_path, words):
    (tmp_path / "log").write_text("earlier\n")
    script = f'printf ">a\\nMEL\\n" | "$0" predict - --model fast {words}'
    subprocess.run(["sh", "-c", script, command], cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "log").read_text().startswith("earlier\nid\t")


def test_a_replaced_output_keeps_its_permissions(cli, tmp_path):
    (tmp_path / "out.tsv").touch()
    (tmp_path / "out.tsv").chmod(0o640)
    cli("predict", "-", *FAST, "-o", tmp_path / "out.tsv", input=">a\nMEL\n")
    assert (tmp_path / "out.tsv").stat().st_mode & 0o777 == 0o640
    assert len(table((tmp_path / "out.tsv").read_text())) == 3


def test_the_summary_is_whole_although_the_reader_of_stdout_leaves(command, many):
    many.write_text("".join(many.read_text().splitlines(True)[:60]))
    words = [command, "predict", many, *FAST, "--summary", many.with_name("s.tsv")]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as run:
        run.stdout.close()
    assert (run.returncode, len(table(many.with_name("s.tsv").read_text()))) == (0, 30)


def test_the_version(cli):
    assert cli("--version").stdout == f"sdcnn {importlib.metadata.version('sdcnn')}\n"


@pytest.mark.skipif(bool(importlib.util.find_spec("snakemake")), reason="the extra is installed")
def test_the_plain_install_says_how_to_get_the_workflow(cli):
    assert 'install ".[study]"' in cli("run", "all", fails=True).stderr
