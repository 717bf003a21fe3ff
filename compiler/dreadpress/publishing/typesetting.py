"""Typesets the documents that the cache does not have."""

import json
from collections.abc import Callable, Sequence
from dataclasses import astuple

from dreadpress import cache
from dreadpress.outputs import File, PrintJob
from dreadpress.outputs.pdf.printer import Printed, printer_version, render
from dreadpress.outputs.pdf.proof import Misprint
from dreadpress.workers import spread

# Told the path of each PDF as it is typeset, how many are done, and how many there are to do.
Progress = Callable[[str, int, int], None]


def print_files(
    files: Sequence[File], workers: int, progress: Progress
) -> list[tuple[File, Printed]]:
    """The print jobs among these files, and then the covers that their pages call for."""
    printed = _print(files, workers, progress)
    covers = [each.cover(each.path, printed[each.path].pages) for each in files if each.cover]
    printed |= _print(covers, workers, progress)
    return [(each, printed[each.path]) for each in (*files, *covers) if each.path in printed]


def _print(files: Sequence[File], workers: int, progress: Progress) -> dict[str, Printed]:
    """By path. Each is kept as it is finished, so a build that is cut short loses little."""
    jobs = {file.path: file.content for file in files if isinstance(file.content, PrintJob)}
    keys = {
        path: cache.key_for(
            "pdf", printer_version(), job.html, job.css, repr((job.booklet, job.press))
        )
        for path, job in jobs.items()
    }
    printed = {key: _unpacked(data) for key in keys.values() if (data := cache.recall(key))}
    due = {keys[path]: path for path in _in_order(jobs) if keys[path] not in printed}
    paths = list(due.values())
    finished = spread(render, [jobs[path] for path in paths], workers)
    for done, (place, result) in enumerate(finished, start=1):
        printed[keys[paths[place]]] = result
        if not result.misprints:
            cache.keep(keys[paths[place]], _packed(result))
        progress(paths[place], done, len(paths))
    return {path: printed[key] for path, key in keys.items()}


def _in_order(jobs: dict[str, PrintJob]) -> list[str]:
    """The longest first keeps all workers busy, and one stylesheet at a time saves loading it."""
    longest_first = sorted(jobs, key=lambda path: -len(jobs[path].html))
    stylesheets = list(dict.fromkeys(jobs[path].css for path in longest_first))
    return sorted(longest_first, key=lambda path: stylesheets.index(jobs[path].css))


def _packed(printed: Printed) -> bytes:
    """A line of JSON, and then the PDF."""
    facts = [printed.pages, [astuple(each) for each in printed.warnings]]
    return json.dumps(facts).encode() + b"\n" + printed.data


def _unpacked(stored: bytes) -> Printed:
    facts, _, data = stored.partition(b"\n")
    pages, warnings = json.loads(facts)
    return Printed(data, (), pages, tuple(Misprint(*each) for each in warnings))
