"""A roll's vectors as JSON, to test a port against."""

import json

from dreadpress.analysis.memoisation import Question
from dreadpress.analysis.vectors import Vector, vectors_for
from dreadpress.engine.sheet import Sheet
from dreadpress.model.library import Library
from dreadpress.model.rules import Roll
from dreadpress.views import Json
from dreadpress.views.amounts import amount_json


def vectors_json(roll: Roll, library: Library) -> list[Json]:
    def written() -> str:
        return json.dumps([_vector_json(each) for each in vectors_for(library, roll)])

    return list(json.loads(Question(library, [roll], "vectors", written).answer()))


def _vector_json(vector: Vector) -> Json:
    def tracks(sheet: Sheet) -> Json:
        values = sorted(sheet.values.items())
        return [
            {"track": track, "seat": seat, "value": amount_json(v + 0)}
            for (track, seat), v in values
        ]

    return {
        "characters": vector.before.characters,
        "tracks": tracks(vector.before),
        "inputs": {name: amount_json(value) for name, value in vector.inputs.items()},
        "dice": list(vector.dice),
        "choices": list(vector.choices),
        "expect": {
            "result": None if vector.rolled.result is None else amount_json(vector.rolled.result),
            "outcome": vector.rolled.outcome.id if vector.rolled.outcome else None,
            "tracks": tracks(vector.after),
        },
    }
