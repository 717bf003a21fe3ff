"""What may be typed for each content warning. A shared one's name is English in every pack."""

from collections.abc import Mapping
from functools import cache, lru_cache

from dreadpress.labels import Entry, Labels, catalogue
from dreadpress.loading.validate.fields import Fields
from dreadpress.model.writing import warning_key


@cache
def shared_vocabulary() -> dict[str, str]:
    return _listed_in(catalogue("en"))


@lru_cache(maxsize=64)
def translated_vocabulary(say: Labels) -> dict[str, str]:
    """A pack's labels cannot take a word from the warning that it already means."""
    words = _listed_in(dict(say.own)) | _listed_in(catalogue(say.base_language))
    return {word: name for word, name in words.items() if word not in shared_vocabulary()}


def added_vocabulary(pack: Fields, translated: Mapping[str, str]) -> dict[str, str]:
    """A pack's `content_warnings`. One that only translates a shared warning is that warning."""
    return {
        warning_key(word): translated.get(warning_key(name.text), name.text)
        for name, each in pack.entries("content_warnings", shorthand="also")
        for word in (name.text, *each.texts("also"))
    }


def _listed_in(entries: Mapping[str, Entry]) -> dict[str, str]:
    return {
        warning_key(word): key.removeprefix("warning.")
        for key, words in entries.items()
        if key.startswith("warning.")
        for word in str(words).split(",")
    }
