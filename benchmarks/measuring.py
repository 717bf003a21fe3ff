"""Runs a command, and measures its time and the memory of all its processes together."""

import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

import psutil


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    said: str = ""


def run(command: Sequence[str | Path], folder: Path, environment: Mapping[str, str]) -> Run:
    start, peak, done = time.perf_counter(), [0], Event()
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )

    def watch() -> None:
        while not done.wait(0.1):
            with suppress(psutil.Error):
                top = psutil.Process(process.pid)
                peak.append(sum(p.memory_info().rss for p in (top, *top.children(recursive=True))))

    Thread(target=watch, daemon=True).start()
    said = process.communicate()[0].decode()
    done.set()
    if process.returncode:
        raise RuntimeError(f"{command[:3]} failed:\n{said[-2000:]}")
    return Run(time.perf_counter() - start, max(peak) / 1e6, said)


def in_turn(rounds: int, *jobs: Callable[[], Run]) -> list[Run]:
    """Each job's medians. They take turns, so that a slow spell falls on all of them."""
    runs = zip(*([job() for job in jobs] for _ in range(rounds)), strict=True)
    return [
        Run(
            statistics.median(each.seconds for each in same),
            statistics.median(each.megabytes for each in same),
            same[-1].said,
        )
        for same in runs
    ]
