"""A lazy, ordered `map` over a fixed number of threads."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from threadpoolctl import threadpool_limits

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]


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
