"""Follows every link in a built site."""

import re
from posixpath import dirname, join, normpath
from urllib.parse import unquote


def assert_links_resolve(site):
    pages = {name: data.decode() for name, data in site.items() if name.endswith(".html")}
    for name, page in pages.items():
        ids = re.findall(r' id="([^"]+)"', page)
        assert len(ids) == len(set(ids)), name
        for path, fragment in re.findall(r'(?:href|src)="(?!https:|data:)([^"#]*)#?([^"]*)"', page):
            target = normpath(join(dirname(name), unquote(path))) if path else name
            assert target in site, (name, path)
            assert not fragment or f'id="{fragment}"' in pages[target], (name, fragment)
