"""A lazy, ordered `map` over a fixed number of threads."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import loky
from threadpoolctl import threadpool_limits

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]


def usable_cores() -> int:
    """The least that the CPU affinity, a container's quota and a SLURM allocation allow."""
    allocated = (os.environ.get(name, "") for name in ("SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"))
    return max(1, min([int(loky.cpu_count()), *(int(n) for n in allocated if n.isdecimal())]))


@contextmanager
def thread_mapper(threads: int) -> Iterator[Mapper]:
    """Yield a `map` whose calls share `threads` threads, with BLAS held to one thread a call.

    Unlike `Executor.map` it reads only a little ahead, so memory does not grow with the input.
    """
    pool = ThreadPoolExecutor(threads)

    def mapper(function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        pending: deque[Future[Any]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 4 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    try:
        with threadpool_limits(1):
            yield mapper
    finally:
        pool.shutdown(cancel_futures=True)
