"""The generated words: a catalogue for each language in templates/locales, and a pack's own."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from dreadpress import bundled
from dreadpress.cache import key_for, remembered
from dreadpress.immutable import immutable

if TYPE_CHECKING:
    from babel import Locale

_T = TypeVar("_T")
_FOLDER = bundled.TEMPLATES / "locales"
SLOT = re.compile(r"\{(\w+)\}")
# Languages in which every noun has a capital.
_CAPITALISING = ("de", "gsw", "lb")
# Spanish changes its "and" and its "or" before a word that starts with the same sound.
_SPANISH_JOINERS = {"y": (r"h?[ií](?![aeo])", "e"), "o": (r"h?[oó]|8|11\b", "u")}

# A text, or else each form of a plural with its text.
Entry = str | tuple[tuple[str, str], ...]


@immutable
class Labels:
    """Called with a key and what its slots stand for, it gives the words. `count` picks a plural.

    A pack's `own` words come before its language's catalogue, and English stands in for both.
    """

    language: str
    own: tuple[tuple[str, Entry], ...] = ()

    @property
    def base_language(self) -> str:
        """Without its region."""
        return self.language.partition("-")[0].lower()

    @property
    def is_english(self) -> bool:
        return self.base_language == "en"

    @cached_property
    def translated(self) -> dict[str, Entry]:
        return catalogue(self.base_language) | dict(self.own)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return catalogue("en") | self.translated

    @cached_property
    def digest(self) -> str:
        """For the cache's key of anything that holds these words."""
        return key_for(repr(self.entries))

    @property
    def untranslated(self) -> list[str]:
        """The keys for which English stands in."""
        return [key for key in self.entries if key not in self.translated and key != "locale"]

    @cached_property
    def locale(self) -> "Locale":
        """Whose plurals, lists and numbers go with these words."""
        from babel import Locale

        by_tag = self.translated and not self.is_english and "locale" not in dict(self.own)
        regional = by_tag and (known_locale(self.language) or known_locale(self.base_language))
        return regional or known_locale(self("locale")) or Locale("en")

    @cached_property
    def singulars(self) -> dict[str, str]:
        """Each plural or ending with what it becomes. English cannot stand in for these."""
        listed = self("rules.singulars") if "rules.singulars" in self.translated else ""
        return {plural: one for plural, _, one in (each.partition("=") for each in listed.split())}

    def __call__(self, key: str, /, **values: object) -> str:
        return SLOT.sub(lambda slot: str(values[slot[1]]), self._text(key, values.get("count")))

    def pieces(self, key: str, /, **values: Iterable[_T] | str) -> list[_T | str]:
        """The same, where what is filled in is not all words, but a link or the like."""
        found: list[_T | str] = []
        for place, part in enumerate(SLOT.split(self._text(key, None))):
            value = values[part] if place % 2 else part
            found += [value] if isinstance(value, str) else value
        return [each for each in found if each != ""]

    def _text(self, key: str, count: object) -> str:
        if isinstance(entry := self.entries[key], str):
            return entry
        forms = dict(entry)
        form = self.locale.plural_form(count) if isinstance(count, int) else "other"
        return forms.get(form, forms["other"])

    def listing(self, words: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
        if len(items := [str(each) for each in words]) < 2:
            return "".join(items)
        from babel.lists import format_list

        listed = format_list(items, "or" if joiner == "or" else "standard", self.locale)
        for usual, (sound, changed) in (
            _SPANISH_JOINERS.items() if self.locale.language == "es" else ()
        ):
            ending = f" {usual} {items[-1]}"
            if listed.endswith(ending) and re.match(sound, items[-1], re.IGNORECASE):
                return f"{listed.removesuffix(ending)} {changed} {items[-1]}"
        return listed

    def series(self, parts: Iterable[str]) -> str:
        """With semicolons between them."""
        return self("mark.semicolon").join(parts)

    def headed(self, *parts: str) -> str:
        """With colons between those that are not empty."""
        return self("mark.colon").join(filter(None, parts))

    def in_mid_sentence(self, words: str) -> str:
        """Without the capital that they have only because they stood first."""
        first = words.partition(" ")[0]
        may_be_noun = self.base_language in _CAPITALISING and not self.is_determiner(words)
        is_initials = first[1:2].isupper()
        return words if may_be_noun or is_initials else words[:1].lower() + words[1:]

    def is_determiner(self, words: str) -> bool:
        """Whether they start with a word such as "The"."""
        return bool(_leading(self("rules.determiners"), words))

    def without_article(self, name: str) -> str:
        return name.removeprefix(_leading(self("page.articles"), name))

    def dice(self, written: str) -> str:
        """With this language's letter, if it has its own."""
        if (letter := self("rules.die_letter")) == "d":
            return written
        return re.sub(r"(?<![^\W\d])[dDwW](?=[\d%F(])", lambda _: letter, written)

    def warning(self, name: str) -> str:
        """A content warning, as it is printed. One that a pack has added is as it was typed."""
        key = f"warning.{name}"
        return self(key).partition(",")[0].strip() if key in self.entries else name

    def warnings(self, names: Iterable[str]) -> str:
        return ", ".join(map(self.warning, names))

    def sorted_warnings(self, names: Iterable[str]) -> list[str]:
        return sorted(names, key=lambda name: sorting_key(self.warning(name)))

    def decimal(self, value: Fraction | float) -> str:
        """To one decimal place, if it needs one."""
        return _number(round(float(value), 1), "#,##0.#", self.locale)

    def percent(self, chance: Fraction) -> str:
        """To one decimal place, and never rounded to impossible or certain."""
        tenths = (chance.numerator * 2000 + chance.denominator) // (2 * chance.denominator)
        sign = ""
        if tenths in (0, 1000) and chance.denominator > 1:
            sign, tenths = ("<", 1) if tenths == 0 else (">", 999)
        return sign + self("percent", number=_number(tenths / 10, "0.#", self.locale))


def _leading(listed: str, words: str) -> str:
    """The listed word that they start with, and its space. One that is elided has no space."""
    starts = (each if each.endswith("’") else f"{each} " for each in listed.split())
    curled = words.replace("'", "’")
    return next((words[: len(each)] for each in starts if curled.startswith(each)), "")


@lru_cache(maxsize=2048)
def _number(value: float, pattern: str, locale: "Locale") -> str:
    from babel.numbers import format_decimal

    # Few fonts have the narrow no-break space.
    return format_decimal(value, pattern, locale).replace("-", "−").replace("\u202f", "\xa0")


def known_locale(tag: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    if re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*", tag):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(tag.replace("-", "_"))
    return None


@cache
def languages() -> tuple[str, ...]:
    """Those that have a catalogue."""
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


@cache
def catalogue(language: str) -> dict[str, Entry]:
    """It is empty if there is none."""
    if language not in languages():
        return {}
    text = (_FOLDER / f"{language}.yaml").read_bytes()

    def as_json() -> bytes:
        import yaml  # which is slow to import, and slower than JSON

        return json.dumps(yaml.load(text, yaml.CBaseLoader)).encode()

    return dict(_flattened(json.loads(remembered(key_for("catalogue", text), as_json)), ""))


def _flattened(entries: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Entry]]:
    for key, value in entries.items():
        if isinstance(value, str):
            yield prefix + key, value
        elif "other" in value:
            yield prefix + key, tuple(value.items())
        else:
            yield from _flattened(value, f"{prefix}{key}.")


def slots_of(entry: Entry) -> list[str]:
    texts = [entry] if isinstance(entry, str) else [text for _, text in entry]
    return list(dict.fromkeys(slot for text in texts for slot in SLOT.findall(text)))


def spelt_out(entry: Entry) -> str | dict[str, str]:
    """As JSON or YAML would have it."""
    return entry if isinstance(entry, str) else dict(entry)


@lru_cache(maxsize=64)
def labels_for(language: str = "en", own: tuple[tuple[str, Entry], ...] = ()) -> Labels:
    return Labels(language, own)


def sorting_key(words: str) -> str:
    """Without capitals, accents or punctuation."""
    return re.sub(r"[^\w ]", "", unicodedata.normalize("NFKD", words.casefold()))


def capital(words: str) -> str:
    """But for dice, such as `d6`."""
    return words if words[:1] == "d" and words[1:2].isdigit() else words[:1].upper() + words[1:]
