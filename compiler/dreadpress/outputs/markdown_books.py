"""Each book as one Markdown file, with its pictures in a folder beside it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from dreadpress.document.context import picture
from dreadpress.document.front_page import PICTURES
from dreadpress.document.nodes import nodes
from dreadpress.outputs import File, Request
from dreadpress.outputs.ebooks import ebooks
from dreadpress.outputs.scaling import for_screens
from dreadpress.views.pack_shapes import Edition
from dreadpress.writers.github_markdown import GithubWriter


def files(edition: Edition, request: Request) -> Iterator[File]:
    for book in ebooks(edition, request, ".md"):
        # The first chapter has the book's title, and the rest stand under that.
        first, *others = book.chapters
        whole = replace(first, children=nodes(picture(book.cover), first.children, others))
        writer = GithubWriter(book.c.say, [whole], PurePosixPath(book.stem).name + PICTURES)
        yield book.file(f"{book.stem}.md", f"{writer.write([whole])}\n".encode())
        pictures = book.pictures | ({book.cover.name: book.cover} if book.cover else {})
        for name, shown in pictures.items():
            yield book.file(book.stem + PICTURES + name, for_screens(shown))
