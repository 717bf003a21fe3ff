import pytest
from markdown_it.parser_inline import ParserInline

from dreadpress.diagnostics import Report, Span
from dreadpress.language.markdown import parse_prose
from dreadpress.language.prose import flatten, styled


def parsed(text):
    return parse_prose(text, lambda *_: Span(""), lambda tag: tag, Report())


@pytest.mark.parametrize("run", ["[", "[a", "[^", "[[]"])
def test_a_run_of_brackets_is_not_searched_from_each(monkeypatch, run):
    skipped, skip = [], ParserInline.skipToken
    monkeypatch.setattr(ParserInline, "skipToken", lambda *given: skipped.append(skip(*given)))
    assert flatten(parsed(text := run * 500 + " ](")) == text
    assert len(skipped) < 500


@pytest.mark.parametrize("words", ["a map", "a [torn] map", "a `[` sign"])
def test_a_link_may_hold_brackets(words):
    prose = parsed(f"[[ See [{words}](https://example.org) ]")
    [link] = [each for each in styled(prose) if each.style == "link"]
    assert flatten(link.children) == words.replace("`", "")
