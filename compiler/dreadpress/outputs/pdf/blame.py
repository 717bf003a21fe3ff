"""Finds the line of a pack's stylesheet that most likely caused a misprint."""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element

import cssselect2

from dreadpress.diagnostics import Span
from dreadpress.language.typography import Stylesheet

# For each code, the properties that can cause it, with the likeliest first.
_SUSPECTS = {
    "hidden-text": (
        "visibility|opacity|color|clip|overflow",
        "display|background.*|position|transform|text-indent|left|top|margin.*|z-index|--.*",
    ),
    "small-type": ("font|font-size|transform", "(max-)?width|--.*"),
    "overprint": ("letter-spacing|line-height|position|transform", "margin.*|.*height|font.*"),
    "overflow": (
        "display|content|overflow|(max-)?height|line-clamp|max-lines|white-space",
        "font-size|position|text-indent|(max-)?width",
    ),
}
# Our own styles hide no words, whereas a writer's text can overflow them.
_NEVER_OURS = ("hidden-text", "small-type")


class Blame:
    def __init__(self, root: Element, stylesheet: Stylesheet) -> None:
        self._stylesheet, self._matcher = stylesheet, cssselect2.Matcher()
        tree = cssselect2.ElementWrapper.from_html_root(root).iter_subtree()
        self._wrapped = {each.etree_element: each for each in tree}
        for rule in stylesheet.rules:
            with suppress(cssselect2.SelectorError):  # one that only browsers know
                for selector in cssselect2.compile_selector_list(rule.selector):
                    self._matcher.add_selector(selector, rule)

    def line_for(self, code: str, element: Element | None) -> Span | None:
        """The strongest suspect on the element, or else on what is nearest around it."""
        wrapped = self._wrapped.get(element)
        around = [wrapped, *reversed(wrapped.ancestors)] if wrapped else []
        rules = [match[-1] for each in around for match in reversed(self._matcher.match(each))]
        found = (
            span
            for suspects in _SUSPECTS.get(code, ())
            for rule in rules
            for name, span in reversed(rule.properties)
            if re.fullmatch(suspects, name)
        )
        return next(found, self._stylesheet.span if code in _NEVER_OURS else None)
