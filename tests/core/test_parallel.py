import pytest

from sdcnn.core.parallel import usable_cores


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, 6),
        ({"SLURM_CPUS_ON_NODE": "4"}, 4),
        ({"SLURM_CPUS_ON_NODE": "9", "SLURM_CPUS_PER_TASK": "3"}, 3),
    ],
)
def test_threads_keep_within_a_quota_and_an_allocation(monkeypatch, variables, expected):
    monkeypatch.setattr("os.environ", variables)
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(32), raising=False)
    monkeypatch.setattr("loky.backend.context._cpu_count_cgroup", lambda _: 6)
    assert usable_cores() == expected
