"""Runs a command, and measures its time and the memory of all its processes together."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

import psutil

# What is measured, its figure, the most that this may be, and what it was worked out from.
Mark = tuple[str, float, float | None, str]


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


def environment_in(folder: Path) -> dict[str, str]:
    """Every program's bytecode is kept, as it would be once installed."""
    return os.environ | {
        "DREADPRESS_CACHE": str(folder / "cache"),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "PYTHONUNBUFFERED": "1",
    }


def ratio(name: str, ours: Run, other: Run, most: float | None) -> Mark:
    return name, ours.seconds / other.seconds, most, f"{ours.seconds:.2f} s ÷ {other.seconds:.2f} s"


def report(marks: Iterable[Mark]) -> int:
    """Measures them on two cores. 1 if any is missed."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    missed = False
    for name, figure, most, working in marks:
        is_over = most is not None and figure > most
        missed = missed or is_over
        verdict = f", at most {most}: {'MISSED' if is_over else 'met'}" if most is not None else ""
        print(f"{name}: {figure:.3g} ({working}){verdict}", flush=True)
    return int(missed)
