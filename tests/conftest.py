import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parents[1]

settings.register_profile("seeded", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("seeded")
collect_ignore = ["fixtures"]


def pytest_make_parametrize_id(val, argname):
    """Workers must agree on the names of tests, and compressed bytes hold the time of day."""
    return argname if isinstance(val, bytes) else None


def pytest_collection_modifyitems(items):
    """The longest start first, so that the workers finish together."""
    slow = ["test_whole_study", "test_clusters", "test_guarantees", "test_shipped_models"]
    items.sort(key=lambda item: [*slow, item.path.stem].index(item.path.stem))


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    """Finds a path below ../shared, or skips the test."""

    def find(name):
        path = ROOT.parent / "shared" / name
        if not path.exists():
            pytest.skip(f"../shared/{name} is absent, and is not part of the project")
        return path

    return find


@pytest.fixture(scope="session")
def kinase():
    return "".join((ROOT / "examples/adenylate_kinase.fasta").read_text().splitlines()[1:])


@pytest.fixture(scope="session")
def command():
    return str(Path(sys.executable).with_name("sdcnn"))


@pytest.fixture(scope="session")
def cli(command):
    """Runs `sdcnn` as a user would, and checks its status and that it shows no traceback."""

    def run(*words, fails=False, env=None, prefix=(), **options):
        done = subprocess.run(
            [*prefix, command, *map(str, words)],
            capture_output=True,
            text=True,
            env=os.environ | (env or {}),
            **options,
        )
        assert (done.returncode != 0) == fails, done.stdout[-2000:] + done.stderr[-6000:]
        assert "Traceback" not in done.stderr, done.stderr[-6000:]
        return done

    return run
