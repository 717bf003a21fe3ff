"""The ways in which writers, and other tools, mark words as not for the players."""

import re
from collections.abc import Iterator
from functools import cache

from dreadpress.immutable import immutable

# What games call their GM. These are also people in a story, who may speak in a transcript.
GM_TITLES = "keeper|warden|handler|judge|storyteller|narrator|mc"
SECRET_WORDS = "secrets?|spoilers?"
NOT_FOR_PLAYERS = "not for (?:the )?players"

_GM = r"(?:gm|dm|g\.m\.|game ?master|dungeon ?master)"
_RUNNER = rf"(?:{_GM}|referee|{GM_TITLES})"
_HIDDEN = rf"(?:{SECRET_WORDS})"
_NOTES = (
    rf"(?:{_RUNNER}(?:['’]?s)?[ _-](?:only|notes?|secrets?|info\w*|eyes(?: only)?)|note to self"
    rf"|(?:notes? )?(?:to|for) (?:the )?{_GM}(?: only)?|{NOT_FOR_PLAYERS})"
)
_FOR_THE_GM = rf"(?:{_NOTES}|{_HIDDEN}|{_GM})"
_LABEL = rf"(?:{_FOR_THE_GM}|keeper|referee|hidden)"
_HIDE = rf"(?:{_HIDDEN}|redact|{_GM}(?:[-_]?(?:only|notes?))?|hidden|hide)"
_STYLE = r"[*_]{0,3}"
_SPACE = r"[ \t\xa0\u202f]"
_NOT_ESCAPED = r"(?<!\\)"
# The start of the text, of a line, of a sentence or of an aside.
_OPENING = r"""(?:^|\\n|(?<=[.!?…])["'”’*_]*[ \t]|[(\[{]|[ \t][-–—]+[ \t]|—)[ \t>#*_+-]{0,40}"""

_MARKS = {
    "label": [
        rf"{_LABEL}{_STYLE}{_SPACE}*:(?!//)",
        rf"{_FOR_THE_GM}{_STYLE} [-–—=]+ ",
        rf"audience{_STYLE}[ \t]*:[ \t]*[\"']?{_RUNNER}\b",
    ],
    "heading": [rf"(?:{_NOTES}|(?<=# )(?:{_HIDDEN}|{_GM})){_STYLE}[ \t]*$"],
    "tag": [
        rf"< ?(?!redact){_HIDE}\b",
        r"<details>",
        rf"<\w+[^<>]{{0,80}}\b(?:class|style)=[^<>]{{0,80}}(?:{_HIDE}|display: ?none)",
        rf"(?:\[!|::: *|(?<!\{{)\{{+ ?){_HIDE}\b",
        rf"\[{_HIDE}\b(?![^][]*\]\()",
        r"\(redact\b|[\[({]redacted:",
        rf"[\[(](?:{_NOTES}|{_GM}|spoilers?)[\])](?!\()",
    ],
    "comment": [
        r"<!(?:--|[–—])",
        r"(?<![\d%])%%(?=[^%]*\w)",
        r"/\* |\{# |\[(?://|comment)\]:",
        r"(?<!\S)// ?(?=[^\W\d])(?=.*\b(?:note|todo|remember)\b)|^[ \t]*// ?[^\W\d]",
        r">![^!]+!<",
        r"(?<!\|)\|\|(?!\|)(?=[^|]*\w)[^|]+\|\|",
    ],
}
_BEFORE = {
    "label": _OPENING,
    "heading": r"^[ \t>#*_]*",
    "tag": _NOT_ESCAPED,
    "comment": _NOT_ESCAPED,
}
# No mark is without one of these, and most text has none.
_SUSPECT = re.compile(
    r"[#<:|%/\[{(]|secret|spoiler|only|note|info|eyes|players|master|m\.? [-–—=]|[gd]m\b",
    re.IGNORECASE,
)
# In a pack of that language: what its GM is called, and other labels that would hide words.
_GM_IN = {
    "fr": r"mj|m\.j\.|ma[iî]tre(?:sse)? d[eu] (?:jeu|donjon)|meneu(?:r|se)(?: de jeu)?",
    "de": r"sl|spielleit(?:er(?:in)?|ung)",
    "es": r"dj|director(?:a)? de(?:l)? juego|m[aá]ster",
}
_LABELS_IN = {
    "fr": r"(?:(?:notes?|infos?|secrets?) )?(?:(?:r[ée]serv[ée]e?s? )?(?:au|du|à la) |pour l[ea] )?"
    r"(?:{gm})(?: (?:seulement|uniquement))?|secr[eè]te?s?|cach[ée]e?s?|pas pour les joueurs",
    "de": r"(?:(?:nur|hinweise?|notiz(?:en)?|infos?) )?(?:(?:für|an) (?:den |die )?)?(?:{gm})"
    r"(?:[ -]?(?:infos?|informationen|notiz(?:en)?|hinweise?|wissen))?|geheim(?:nis(?:se)?)?"
    r"|meisterinformation(?:en)?|verborgen|nicht für (?:die )?spieler",
    "es": r"(?:(?:s[oó]lo|notas?|secretos?) )?(?:(?:para|de) (?:el |la )?|del |al )?(?:{gm})"
    r"|secret[oa]s?|ocult[oa]s?|no para (?:los )?jugadores",
}
_HASH = re.compile(r"(?:^[ \t]*|(?<=\S)[ \t]+)(?P<at>#[ \t]*(?P<words>[^\W\d].*))", re.MULTILINE)
_NOTE = re.compile(
    rf"\b(?:notes?|todo|fixme|remember|{_HIDDEN}|{_GM}|he|she|they|i|is|was|did|are)\b",
    re.IGNORECASE,
)
_WRAPPED = re.compile(
    r"\b(?:an?|the|his|her|its|their|your|my|our|one|two|three|no|this|these|of|open|top|trade)\s*\Z",
    re.IGNORECASE,
)
_SPELT_OUT = re.compile(
    r"\b(?:(?:games?|dungeon)[\s-]*master|referee)[*_]*\s+\((?:gm|dm|g\.m\.)\)(?![*_]*:)",
    re.IGNORECASE,
)


@immutable
class GmMark:
    """`kind` is `label`, `heading`, `tag` or `comment`."""

    kind: str
    start: int
    end: int


@cache
def _english_marks(kind: str) -> re.Pattern[str]:
    forms = "|".join(_MARKS[kind])
    return re.compile(f"{_BEFORE[kind]}(?P<at>{forms})", re.IGNORECASE | re.MULTILINE)


@cache
def _translated_marks(language: str) -> re.Pattern[str]:
    label = f"(?:{_LABELS_IN[language].format(gm=_GM_IN[language])})"
    as_label = rf"{_OPENING}(?P<label>{label}{_STYLE}(?:{_SPACE}*:(?!//)| [-–—=]+ ))"
    as_tag = (
        rf"{_NOT_ESCAPED}(?P<tag>\[!{label}\]|<{label}>|[\[(](?:{_GM_IN[language]})[\])](?!\())"
    )
    as_heading = rf"^[ \t>]*#+ (?P<heading>{label}){_STYLE}[ \t]*$"
    return re.compile(f"{as_label}|{as_tag}|{as_heading}", re.IGNORECASE | re.MULTILINE)


def gm_speaks(language: str) -> re.Pattern[str]:
    """The start of the GM's line in an example of play."""
    names = "|".join(filter(None, ("[gd]m|game ?master|keeper|referee", _GM_IN.get(language))))
    return re.compile(rf"^[ >*_]+(?:{names})[*_]*{_SPACE}?:", re.IGNORECASE)


def gm_marks(text: str, language: str = "en") -> Iterator[GmMark]:
    """`text` has its lines as they were typed. English marks count in every language."""
    for found in _translated_marks(language).finditer(text) if language in _GM_IN else ():
        kind = str(found.lastgroup)
        start, end = found.span(kind)
        # In small letters at the start of a line, it may be only the next word of its sentence.
        is_wrapped = text[start].islower() and re.search(r"\w[ \t]*\n[ \t]*\Z", text[:start][-200:])
        if not is_wrapped:
            yield GmMark(kind, start, end)
    if not _SUSPECT.search(text):
        return
    # In "game master (GM)", the brackets only give the short form.
    short_forms = {each.end() for each in _SPELT_OUT.finditer(text)}
    for kind in _MARKS:
        for found in _english_marks(kind).finditer(text):
            start, end = found.span("at")
            if end in short_forms:
                continue
            line = text[text.rfind("\n", 0, start) + 1 : start].lstrip()
            wrapped = not line and wraps_a_sentence(text[max(0, start - 200) : start])
            in_table = found["at"].startswith("||") and re.match(r"\|(?!\|)", line)
            if not (
                in_table or (kind in ("label", "heading") and wrapped and text[start].islower())
            ):
                yield GmMark(kind, start, end)
    for found in _HASH.finditer(text):
        if _is_comment(text, found):
            yield GmMark("comment", *found.span("at"))


def wraps_a_sentence(above: str) -> bool:
    """Whether, after this line, `secret:` is only the next word of its sentence."""
    return bool(_WRAPPED.search(above))


def _is_comment(text: str, found: re.Match[str]) -> bool:
    """A `#` may also be a heading's, a hashtag's or a telephone's."""
    words, spaced = found["words"].strip(), found["at"][1] in " \t"
    says_so = bool(_NOTE.search(words))
    if found.start() and text[found.start() - 1] != "\n":
        set_apart = found.start("at") - found.start() > 1 or text[found.start() - 1] in '.!?"”'
        return spaced and (set_apart or (bool(_NOTE.match(words)) and not words.startswith("is ")))
    if not spaced:
        return bool(_NOTE.match(words))
    above, below = text[: found.start()], text[found.end() :]
    stands_first = not above.strip() or re.search(r"\n[ \t]*\n\Z", above)
    like_a_title = words[0].isupper() and words[-1] not in ".,;:" and len(words.split()) <= 8
    return says_so or not (stands_first and below.strip() and like_a_title)
