"""Parsing the command line, and ending without tracebacks. Commands load only when run."""

import argparse
import contextlib
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from sdcnn import __version__
from sdcnn.core.errors import InputError

MAX_THREADS = 1024


def _thread_count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MAX_THREADS:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MAX_THREADS}")
    return int(text)


def _threshold(text: str) -> float | None:
    if text == "own":
        return None
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise argparse.ArgumentTypeError("give a number from 0 to 1, or the word own")


def _codes(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _add_model_options(parser: argparse.ArgumentParser, default: str | None) -> None:
    add = parser.add_argument
    add("--model", default=default, help="fast, balanced (default), accurate, or a bundle")
    add(
        "--threads",
        type=_thread_count,
        metavar="N",
        help="default: the cores that this job may use",
    )
    add("--anglor", metavar="DIR", help="ANGLOR's folders, for a bundle trained on them")
    add("--netsurfp3", metavar="CSV", action="append", default=[], help="likewise, NetSurfP-3's")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sdcnn",
        description="Predict which residues of a protein bind ATP or its look-alikes, from its "
        "sequence.",
        epilog="Downloads are kept in $SDCNN_CACHE (default: your user cache).",
    )
    parser.add_argument("--version", action="version", version=f"sdcnn {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    predict = command("predict", "score every residue of your proteins")
    add = predict.add_argument
    add(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help="sequences, a table, a structure or a folder; - is stdin",
    )
    add(
        "-o",
        "--output",
        default="-",
        metavar="FILE",
        help="one row a residue, as .tsv, .csv or .gz (default: stdout)",
    )
    add("--summary", metavar="FILE", help="one row a protein")
    add("--sites", metavar="FILE", help="one row a site; or features, if the name ends in .gff3")
    add("--report", metavar="FILE.html", help="a page to browse the results offline")
    add("--structures", metavar="DIR", help="coloured structures, for PyMOL and ChimeraX")
    add("--ligand", help="whose residues to report: ATP (default), GTP, NAD, FAD, SAM or CoA")
    add("--assume-binding", action="store_true", help="no first pass; call even unlikely sites")
    _add_model_options(predict, "balanced")

    evaluate = command("evaluate", "score a model, or any method's predictions, on known sites")
    add = evaluate.add_argument
    add(
        "labels",
        nargs="+",
        metavar="LABELS",
        help="labelled chains, structures, or a set such as ATP-41",
    )
    add(
        "--predictions",
        metavar="FILE",
        nargs="+",
        action="extend",
        default=[],
        help="a table of id, position and probability",
    )
    add(
        "--threshold",
        metavar="T",
        type=_threshold,
        nargs="+",
        action="extend",
        default=[],
        help="for all those files, or one each; `own` keeps a file's",
    )
    add("--ligand", metavar="CODE[,CODE]", type=_codes, default=[], help="the ligand's PDB codes")
    _add_model_options(evaluate, None)

    download = command("download", "fill the cache, for use without internet")
    download.add_argument(
        "--model", nargs="+", action="extend", help="models or bundles (default: balanced)"
    )

    init = command("init", "write a study's config and cluster profiles into a folder")
    init.add_argument("folder", metavar="DIR")
    init.add_argument("--demo", action="store_true", help="set up a small synthetic study")

    command("run", "run the workflow in this folder; the arguments go to Snakemake")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["run"]:
        arguments = argparse.Namespace(command="run", snakemake_arguments=words[1:])
    else:
        arguments = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    log = logging.getLogger("sdcnn")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    # A scheduler's SIGTERM must remove partial files, as Ctrl-C does.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        import_module(f"sdcnn.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Python would report the pipe again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        log.error("sdcnn: error: %s", error)
        return 1
    return 0
