"""Lowers a game's checks of a scenario or a horror, its costs, and the odds that it prints."""

from collections.abc import Iterator, Mapping

from dreadpress.diagnostics.phrases import suggestion
from dreadpress.language.stats import STAT_TYPES
from dreadpress.loading.lower.forms import sections_of
from dreadpress.loading.lower.games import steady_sum
from dreadpress.loading.lower.linker import Linker
from dreadpress.loading.lower.rolls import written
from dreadpress.loading.validate.fields import Fields, is_whole
from dreadpress.loading.validate.schemas import Schema
from dreadpress.model.forms import Currency, EntrySum, Form, Meaning, OddsRequest, Requirement
from dreadpress.model.rules import Written

_GRAPH = ("scenes", "clues", "revelations")


def lower_form(kind: str, form: Fields, schemas: Mapping[str, Schema], linker: Linker) -> Form:
    sections = sections_of(schemas[kind])
    meanings = dict(
        _meanings(sections, sections_of(schemas["horror"]) if "horror" in schemas else {})
    )
    requirements = (
        _requirement(Fields(node), sections, meanings, linker) for node in form.nodes("checks")
    )
    currencies = (
        _currency(Fields(node), sections, meanings, linker) for node in form.nodes("costs")
    )
    return Form(
        tuple(filter(None, requirements)),
        tuple(currencies),
        _odds(form.within("odds"), meanings, linker),
        tuple(_stats(sections)),
    )


def _stats(sections: dict[str, Schema]) -> Iterator[tuple[str, str]]:
    for key, section in sections.items():
        for name, field in {"": section, **_fields(section)}.items():
            if field.get("x-reads") in STAT_TYPES:
                yield key, name


def _fields(section: Schema) -> dict[str, Schema]:
    properties = section.get("items", section).get("properties", {})
    return {key: each for key, each in properties.items() if "x-reads" in each}


def _meanings(
    sections: dict[str, Schema], horror: dict[str, Schema]
) -> Iterator[tuple[str, Meaning]]:
    for key, section in sections.items():
        listed = "items" in section
        yield key, Meaning("section", key, many=listed)
        for name, field in _fields(section).items():
            yield f"{key}.{name}", Meaning("within", key, name, listed or "x-many" in field)
        if key in _GRAPH:
            yield f"{key}.reachable", Meaning("within", key, "reachable", many=True)
        for kind in section.get("items", section).get("x-kinds", []):
            for name in horror if kind == "horror" else ["rows"]:
                yield f"{key}.{name}", Meaning("linked", key, name, listed)
    for section in sections.values():
        for field in (section.get("items", section), *_fields(section).values()):
            if field.get("x-reads") == "option":
                for word in (field["else"] if "x-many" in field else field)["enum"]:
                    yield word.replace("-", "_").replace(" ", "_"), Meaning("option", key=word)


def _entry_meanings(key: str, section: Schema) -> dict[str, Meaning]:
    own = {name: Meaning("field", key, name, "x-many" in f) for name, f in _fields(section).items()}
    return own | {"this": Meaning("this"), "place": Meaning("place")}


def _requirement(
    fields: Fields, sections: dict[str, Schema], meanings: dict[str, Meaning], linker: Linker
) -> Requirement | None:
    each = fields.text("each")
    if each and each not in sections:
        message = f"there is no section called `{each}`"
        linker.report.error("unknown-id", fields.where("each"), message, suggestion(each, sections))
        return None
    if "must" not in fields and not (each and "no_numbers_for" in fields):
        hint = "Give it `must` and a condition, or `each` and `no_numbers_for`."
        linker.report.error("missing-key", fields.span, "this check tests nothing", hint)
    if each:
        meanings = meanings | _entry_meanings(each, sections[each])
    return Requirement(
        each=each,
        must=steady_sum(fields, "must", linker.knowing(*meanings)),
        no_numbers_for=fields.texts("no_numbers_for"),
        meanings=meanings,
        message=fields.text("message"),
        hint=fields.text("hint"),
        severity="warning" if fields.flag("warning") else "error",
    )


def _currency(
    fields: Fields, sections: dict[str, Schema], meanings: dict[str, Meaning], linker: Linker
) -> Currency:
    def sums(given: Fields) -> Iterator[EntrySum]:
        for key in (each for each in given.keys if each in sections):
            known = meanings | _entry_meanings(key, sections[key])
            if amount := steady_sum(given, key, linker.knowing(*known)):
                yield EntrySum(key, amount, known)

    earned, paid = sums(fields.within("earned")), sums(fields.within("paid"))
    return Currency(fields.text("name"), tuple(earned), tuple(paid), fields.text("hint"))


def _odds(fields: Fields, meanings: dict[str, Meaning], linker: Linker) -> OddsRequest | None:
    def axis(key: str) -> tuple[str, tuple[Written, ...]]:
        name, values = next(fields.entries(key, shorthand="values"))
        return name.text, tuple(Written(each.text, each.span) for each in values.scalars("values"))

    name, ending = fields.scalar("playstyle"), written(fields, "of")
    if not (
        name and ending and is_whole(fields.node) and "lines" in fields and "columns" in fields
    ):
        return None
    style, settings = linker.find(name.text, name.span, ["playstyle"]), fields.within("set")
    scope = linker.knowing(*meanings)
    sums = {key: value for key in settings.keys if (value := steady_sum(settings, key, scope))}
    if style is None:
        return None
    heading = fields.text("heading", "Odds")
    return OddsRequest(
        name.span, heading, style.id, ending, sums, meanings, axis("lines"), axis("columns")
    )
