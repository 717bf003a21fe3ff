"""The bytes of a JSON file that a person may read."""

import json


def indented_json(value: object, end: bytes = b"\n") -> bytes:
    """What `json.dumps` gives with an indent of 1, for which it would leave its C encoder."""
    from msgspec.json import format

    return format(json.dumps(value, ensure_ascii=False).encode(), indent=1) + end
