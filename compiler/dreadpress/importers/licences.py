"""Finds the licence that a source states."""

import re

_CREATIVE_COMMONS = re.compile(
    r"(?:creativecommons\.org/licenses/|\bCC[- ])(by(?:[- ](?:nc|sa|nd)\b){0,2})[-/ ](\d\.\d)",
    re.IGNORECASE,
)


def licence_in(text: str) -> str:
    """The SPDX id of each Creative Commons licence that is named or linked."""
    found = [
        f"CC-{terms.upper().replace(' ', '-')}-{version}"
        for terms, version in _CREATIVE_COMMONS.findall(text)
    ]
    if re.search(r"\bCC0\b|creativecommons\.org/publicdomain/zero", text):
        found.append("CC0-1.0")
    return " AND ".join(dict.fromkeys(found))
