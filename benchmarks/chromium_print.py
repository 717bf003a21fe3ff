"""Prints the seconds that Chromium takes to print the HTML of the PDFs of one item."""

import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import dreadpress
from dreadpress.outputs import PrintJob, Request, files_of, fonts
from dreadpress.outputs.pdf.printer import FONT_SCHEME
from dreadpress.views.editions import make_edition


def main(chromium: str, item: str) -> None:
    library, request = dreadpress.load().library, Request(wanted=lambda about: about == item)
    editions = [make_edition(library, "gm"), make_edition(library, "player")]
    jobs = [file.content for each in editions for file in files_of("pdf", each, request)]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        start = time.perf_counter()
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for number, job in enumerate(each for each in jobs if isinstance(each, PrintJob)):
            styles = job.css.replace(FONT_SCHEME, f"{fonts.FOLDER.as_uri()}/")
            path = Path(scratch, f"{number}.html")
            path.write_text(f"{job.html}<style>{styles}</style>", encoding="utf-8")
            page.goto(path.as_uri())
            page.pdf(prefer_css_page_size=True, tagged=True)
        print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
