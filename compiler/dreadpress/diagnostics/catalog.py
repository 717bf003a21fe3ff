"""The explanation of each diagnostic, with a wrong and a right example that the tests run."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Explanation:
    """`wrong` and `right` are the text of `file`, in a pack that also holds `beside`.

    A mistake that no file's text can show has `about`, and `wrong` and `right` in words.
    """

    about: str
    wrong: str
    right: str
    file: str = ""
    beside: Mapping[str, str] = field(default_factory=dict)

    @property
    def gist(self) -> str:
        return self.about.split(". ")[0].rstrip(".")


@cache
def explanations() -> dict[str, Explanation]:
    """Every diagnostic, by code."""
    families = sorted((Path(__file__).parent / "codes").glob("*.toml"))
    return {
        code: Explanation(**entry)
        for family in families
        for code, entry in tomllib.loads(family.read_text(encoding="utf-8")).items()
    }
