"""Runs a command, and measures its time and the memory of all its processes together."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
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
    # The most seconds for which it printed nothing.
    silence: float = 0


def run(
    command: Sequence[str | Path],
    folder: Path,
    environment: Mapping[str, str],
    on_terminal: bool = False,
) -> Run:
    times, said, peak, done = [time.perf_counter()], [], [0], Event()
    ours, its = os.openpty() if on_terminal else os.pipe()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=its, stderr=its)
    os.close(its)

    def watch() -> None:
        while not done.wait(0.1):
            with suppress(psutil.Error):
                top = psutil.Process(process.pid)
                peak.append(sum(p.memory_info().rss for p in (top, *top.children(recursive=True))))

    Thread(target=watch, daemon=True).start()
    with suppress(OSError):  # which is how a terminal ends on Linux
        while piece := os.read(ours, 1 << 16):
            said.append(piece)
            times.append(time.perf_counter())
    os.close(ours)
    process.wait()
    times.append(time.perf_counter())
    done.set()
    text = b"".join(said).decode()
    if process.returncode:
        raise RuntimeError(f"{command[:3]} failed:\n{text[-2000:]}")
    silence = max(after - before for before, after in pairwise(times))
    return Run(times[-1] - times[0], max(peak) / 1e6, text, silence)


def in_turn(rounds: int, *jobs: Callable[[], Run]) -> list[Run]:
    """Each job's medians. They take turns, so that a slow spell falls on all of them."""
    runs = zip(*([job() for job in jobs] for _ in range(rounds)), strict=True)
    return [
        Run(
            statistics.median(each.seconds for each in same),
            statistics.median(each.megabytes for each in same),
            same[-1].said,
            statistics.median(each.silence for each in same),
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
