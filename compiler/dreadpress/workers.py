"""Spreads slow work over the machine's cores."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

from dreadpress.diagnostics import Refusal

if TYPE_CHECKING:
    from concurrent.futures import Executor

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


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
    from concurrent.futures import ProcessPoolExecutor, as_completed
    from concurrent.futures.process import BrokenProcessPool

    pool = ProcessPoolExecutor(min(workers, len(jobs)), initializer=_begin)
    try:
        futures = {pool.submit(work, job): place for place, job in enumerate(jobs)}
        yield from ((futures.pop(future), future.result()) for future in as_completed(futures))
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


def _begin() -> None:
    from multiprocessing import parent_process

    def outlive_nobody() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once, and without a word
    Thread(target=outlive_nobody, daemon=True).start()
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
