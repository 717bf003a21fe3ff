"""The first text of a new file. For a game's scenario or horror, it is made from its prompts."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from dreadpress import bundled
from dreadpress.diagnostics.phrases import listing
from dreadpress.loading.lower.forms import is_section, sections_of
from dreadpress.loading.validate.placeholders import WORD
from dreadpress.loading.validate.schemas import Schema
from dreadpress.model.items import label_of
from dreadpress.source.quoting import typed

_WIDTH = 98
# Optional keys that most named entries want, besides those that the game itself adds.
_USUAL = ("title", "description", "secret")
_OWN_SECTIONS = "You may add sections of your own. GM only, unless one says `audience: players`."
_NO_GM = (
    "This game has no GM, so share out all that is marked GM only. Give each player a sheet, "
    "and name the entries or sections that are theirs."
)
_READS = {"number": "A number.", "flag": "Write true or false.", "dice": "Dice, such as d6."}


def plain_skeleton(kind: str, item_id: str, **given: str) -> str:
    """`given` has values as typed, such as `authors` for the template's ITEM_AUTHORS."""
    text = (bundled.TEMPLATES / "skeletons" / f"{kind}.yaml").read_text(encoding="utf-8")
    given |= {"id": item_id, "title": typed(label_of(item_id.rpartition("/")[2]))}
    return re.sub(r"ITEM_([A-Z]+)", lambda found: given[found[1].lower()], text)


def private_sheets_skeleton() -> str:
    unused = ["# private_sheets:", f"#   - name: {WORD}", f"#     show_with_secrets: [{WORD}]"]
    return "\n".join(["", *_notes(_NO_GM), *unused, ""])


class FormSkeleton:
    """`linkable` has the ids that a field may name, by their kind."""

    def __init__(self, schema: Schema, linkable: Mapping[str, Sequence[str]]) -> None:
        self._schema = schema
        self._linkable = linkable

    def skeleton(self, about: str, given: Mapping[str, str]) -> str:
        """`given` has the values, as typed, that are already known."""
        properties, required = self._schema["properties"], self._schema["required"]
        lines = _notes(
            f"{about} Replace each {WORD}. `dreadpress check` lists those that are left."
        )
        for key, each in properties.items():
            if not is_section(each) and (key in (*required, *given, "description")):
                if key not in given:
                    lines += _notes(each["description"])
                lines.append(f"{key}: {given.get(key) or _blank(each)}")
        sections = sections_of(self._schema)
        for key in (key for key in sections if key in required):
            lines += ["", *self._section_notes(sections[key]), *self._section(key, sections[key])]
        # Only a section that its game declares says whether it is on the run sheet.
        offered = [
            key
            for key, each in sections.items()
            if key not in required and ("x-run-sheet" in each or key == "handouts")
        ]
        if offered:
            lines += ["", "# The rest is optional. To use a section, take `# ` from its lines."]
        for key in offered:
            unused = (f"# {line}" for line in self._section(key, sections[key], brief=True))
            lines += ["", *self._section_notes(sections[key]), *unused]
        if not is_section(properties["sections"]):  # as it is if the game has taken the name
            lines += ["", *_notes(_OWN_SECTIONS), "# sections:", f"#   - heading: {WORD}"]
            lines.append(f"#     text: {WORD}")
        return "\n".join(lines) + "\n"

    def _section_notes(self, section: Schema) -> list[str]:
        seen_by = "Players see this." if section.get("x-audience") == "players" else "GM only."
        least, most = section.get("minItems", 1), section.get("maxItems")
        count = f"Up to {most}." if most and most > least else ""
        words = (section["description"], self._takes(section.get("items", section)), count, seen_by)
        return _notes(f"{section['title'].upper()}. {' '.join(words)}")

    def _section(self, key: str, section: Schema, brief: bool = False) -> Iterator[str]:
        entry = section.get("items", section)
        listed = section.get("type") == "array"
        if not listed and "properties" not in entry:
            yield f"{key}: {_blank(section)}"
            return
        yield f"{key}:"
        count = section.get("minItems", 1)
        for number in range(1, count + 1):
            suffix = f" {number}" if count > 1 else ""
            lines = list(self._entry(entry, suffix, not brief and number == 1))
            opening = next(n for n, line in enumerate(lines) if not line.startswith("#"))
            for place, line in enumerate(lines):
                if not listed or place < opening:
                    yield f"  {line}"
                else:
                    yield f"  - {line}" if place == opening else f"    {line}"

    def _entry(self, entry: Schema, number: str, with_notes: bool) -> Iterator[str]:
        if "properties" not in entry:
            yield _blank(entry)
            return
        fields = entry["properties"]
        required = {*entry.get("required", ()), *entry.get("else", {}).get("required", ())}
        needed = [key for key in fields if key in required] or ["name"]
        if needed == ["name"]:
            needed.append("description")
        usual = _USUAL if {"name", "text"} & {*needed} else ()
        for key in needed:
            if with_notes and key != "name":
                yield from self._field_notes(fields[key])
            yield f"{key}: {_blank(fields[key])}{number if key == 'name' else ''}"
        for key, field in fields.items():
            if with_notes and key not in needed and (key in usual or "x-reads" in field):
                yield from (*self._field_notes(field), f"# {key}: {_blank(field)}")

    def _field_notes(self, field: Schema) -> list[str]:
        return _notes(f"{field.get('description', '')} {self._takes(field)}", _WIDTH - 4)

    def _takes(self, field: Schema) -> str:
        if words := field.get("else", field).get("enum"):
            return f"One of: {', '.join(words)}."
        if (sections := field.get("x-sections")) and not field.get("description"):
            return f"A name from {listing(sections, 'or')}."
        for kind in field.get("x-kinds", ()):
            known = self._linkable.get(kind)
            own = f"`dreadpress new {kind}` makes one."
            return f"There is {listing(known, most=6)}, and {own}" if known else own
        return _READS.get(field.get("x-reads", ""), "")


def _blank(schema: Schema) -> str:
    return f"[{WORD}]" if schema.get("type") == "array" or "x-many" in schema else WORD


def _notes(words: str, width: int = _WIDTH) -> list[str]:
    return [
        f"# {line}"
        for line in textwrap.wrap(" ".join(words.split()), width, break_on_hyphens=False)
    ]
