"""Reads a pack's `labels`, which are held to the keys and slots of the English catalogue."""

import re
import unicodedata
from collections.abc import Iterator

from dreadpress import limits
from dreadpress.diagnostics import Report
from dreadpress.diagnostics.phrases import suggestion, ticked
from dreadpress.labels import Entry, catalogue, known_locale, slots_of
from dreadpress.loading.validate.fields import Fields
from dreadpress.source.tree import Mapping, Node, Scalar

_FORMS = ("zero", "one", "two", "few", "many", "other")
# Lists of words, of which a language may have none.
_MAY_BE_EMPTY = ("page.articles", "rules.determiners")
_LIST = "`dreadpress labels` lists them all."


def own_labels(pack: Fields, report: Report) -> dict[str, Entry]:
    """Those that are sound."""
    found: dict[str, Entry] = {}
    for key, name, node in _written(pack.within("labels"), "", report):
        if key in found:
            report.error("bad-label", name.span, f"`{key}` is given twice", "Keep only one.")
        elif (entry := _entry(key, node, report)) is not None:
            found[key] = entry
    return found


def _written(group: Fields, prefix: str, report: Report) -> Iterator[tuple[str, Scalar, Node]]:
    """Keys may be nested, or joined with dots."""
    english = catalogue("en")
    for name, node in _children(group):
        key = prefix + name.text
        within = [each for each in english if each.startswith(f"{key}.")]
        if key in english:
            yield key, name, node
        elif within and isinstance(node, Mapping):
            yield from _written(Fields(node), f"{key}.", report)
        elif within:
            message = f"`{key}` is a group of labels, and not one"
            report.error("unknown-label", name.span, message, f"Name one, such as `{within[0]}`.")
        else:
            known = [each.removeprefix(prefix) for each in english if each.startswith(prefix)]
            same_end = [each for each in known if each.endswith(f".{name.text}")]
            hint = suggestion(same_end[0] if same_end else name.text, known, _LIST)
            report.error("unknown-label", name.span, f"there is no label called `{key}`", hint)


def _children(group: Fields) -> Iterator[tuple[Scalar, Node]]:
    if isinstance(group.node, Mapping):
        sound = ((key, group.get(key)) for key in group.keys)
        yield from ((group.node.keys[key], node) for key, node in sound if node)


def _entry(key: str, node: Node, report: Report) -> Entry | None:
    english = catalogue("en")[key]
    is_counted = not isinstance(english, str) or "count" in slots_of(english)
    if not (is_counted and isinstance(node, Mapping) and "other" in node.values):
        return _text(key, node, report)
    forms = {}
    for name, form in _children(Fields(node)):
        if name.text not in _FORMS:
            message = f"`{name.text}` is not a form of a plural"
            report.error("bad-label", name.span, message, suggestion(name.text, _FORMS))
        elif (text := _text(key, form, report, is_whole=name.text == "other")) is not None:
            forms[name.text] = text
    return tuple(forms.items()) if "other" in forms else None


def _text(key: str, node: Node, report: Report, is_whole: bool = True) -> str | None:
    """A form that is not `whole` may do without a slot, as "one roll" does without its count."""
    if not isinstance(node, Scalar):
        hint = (
            'Put it in quotes if it starts with a slot, as in "{name} wins". '
            "Only a label with a count has the forms of a plural, and `other` must be one of them."
        )
        report.error("bad-label", node.span, f"`{key}` takes one line of text", hint)
        return None
    text, slots = node.text.strip("\n").replace("\n", " "), slots_of(catalogue("en")[key])
    if len(text) > limits.LABEL_LENGTH:
        message = f"this label has {len(text):,} characters, and the limit is {limits.LABEL_LENGTH}"
        report.error("too-large", node.span, message, "Shorten it.")
        return None
    if fault := _slot_fault(key, text, slots) or _text_fault(key, text):
        report.error("bad-label", node.span, *fault)
        return None
    if is_whole and (lost := [f"{{{each}}}" for each in slots if f"{{{each}}}" not in text]):
        message = f"`{key}` lacks {ticked(lost)}, so what stands there is not printed"
        report.warning("bad-label", node.span, message, "Put it where your language has it.")
    return text


def _slot_fault(key: str, text: str, slots: list[str]) -> tuple[str, str] | None:
    """A message and its hint."""
    known = [f"{{{each}}}" for each in slots]
    used = re.findall(r"\{[^{}]*\}|[{}]", text)
    for each in used:
        if each not in known:
            hint = suggestion(each, known) if known else "This label has no slots, so no braces."
            return f"`{each[:40]}` is not a slot of `{key}`", hint
        if used.count(each) > 1:  # phrases nest, so each level would double the text
            return f"`{key}` has `{each}` twice", "Use each slot once."
    return None


def _text_fault(key: str, text: str) -> tuple[str, str] | None:
    if any(unicodedata.category(each) in ("Cc", "Cs", "Cn") for each in text):
        return f"`{key}` has a character that cannot be printed", "Take it out."
    printed = text.partition(",")[0] if key.startswith("warning.") else text
    if not printed.strip() and key not in _MAY_BE_EMPTY:
        return f"`{key}` is empty", "Give its words, or take the line out."
    if key == "rules.die_letter" and not (len(text) == 1 and text.isalpha()):
        return f"`{key}` is one letter", "Write the `d` of 2d6, as your language has it."
    if key == "locale" and not known_locale(text):
        return f"there is no locale called `{text[:40]}`", "Write a code such as `pt` or `fr-CA`."
    return None
