"""Spreads slow work over the machine's cores."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from dreadpress.diagnostics import Refusal

if TYPE_CHECKING:
    from concurrent.futures import Executor

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
# In a worker, all the jobs that it may be asked to do ahead.
_jobs: list[Callable[[], Any]] = []


def available() -> int:
    """Each takes a few hundred megabytes to typeset, so there are never many."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(4, cores or 1)


def spread(
    work: Callable[[_Job], _Result], jobs: Sequence[_Job], workers: int
) -> Iterator[tuple[int, _Result]]:
    """The place of each job in the list, with its result, as each is finished."""
    if min(workers, len(jobs)) < 2:
        yield from enumerate(map(work, jobs))
        return
    from concurrent.futures import as_completed

    with _pool(min(workers, len(jobs))) as pool:
        futures = {pool.submit(work, job): place for place, job in enumerate(jobs)}
        yield from ((futures.pop(future), future.result()) for future in as_completed(futures))


@contextmanager
def ahead(
    jobs: Sequence[Callable[[], _Result]], workers: int
) -> Iterator[list[Callable[[], _Result]]]:
    """Begins the jobs in other processes, and gives a function that waits for each.

    What the jobs have in common is sent to each process only once.
    """
    if not jobs:
        yield []
        return
    with _pool(workers, jobs) as pool:
        yield [pool.submit(_do, place).result for place in range(len(jobs))]


def _do(place: int) -> Any:
    with seldom_collecting():
        return _jobs[place]()


@contextmanager
def _pool(workers: int, jobs: Sequence[Callable[[], object]] = ()) -> Iterator["Executor"]:
    from concurrent.futures import ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    pool = ProcessPoolExecutor(workers, initializer=_begin, initargs=(jobs,))
    try:
        yield pool
    except BrokenProcessPool:
        message = "one of the processes that share the work stopped without finishing"
        hint = "Memory may be short. Run it again, and it will carry on from where it stopped."
        raise Refusal("build-failed", message, hint) from None
    finally:
        pool.shutdown(cancel_futures=True)


def background() -> "Executor":
    """One process beside this one. It is spawned, since a process with threads must not fork."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(1, get_context("spawn"), initializer=_begin)


def _begin(jobs: Sequence[Callable[[], object]] = ()) -> None:
    from multiprocessing import parent_process

    def outlive_nobody() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once, and without a word
    Thread(target=outlive_nobody, daemon=True).start()
    _jobs[:] = jobs
    gc.freeze()


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Trees and page layouts are millions of small objects, which Python would look over again
    and again as they grow."""
    before = gc.get_threshold()
    gc.set_threshold(500_000, 30, 30)
    try:
        yield
    finally:
        gc.set_threshold(*before)
