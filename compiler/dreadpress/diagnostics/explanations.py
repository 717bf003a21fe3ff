"""The explanation of each diagnostic, with a wrong and a right example that the tests run."""

from collections.abc import Mapping
from dataclasses import field
from functools import cache
from pathlib import Path

from dreadpress.immutable import immutable


@immutable
class Explanation:
    """`wrong` and `right` are the text of `file`, in a pack that also holds `beside`.

    A mistake that no file's text can show has `about`, and `wrong` and `right` in words.
    """

    about: str
    wrong: str
    right: str
    file: str = ""
    beside: Mapping[str, str] = field(default_factory=dict)


def families() -> dict[str, dict[str, Explanation]]:
    import tomllib

    return {
        path.stem: {
            code: Explanation(**entry)
            for code, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
        }
        for path in sorted((Path(__file__).parent / "codes").glob("*.toml"))
    }


@cache
def explanations() -> dict[str, Explanation]:
    """Every diagnostic, by code."""
    return {code: each for family in families().values() for code, each in family.items()}
