"""A game's rules: its tracks, endings, charts and formulas."""

from dreadpress.document.context import Context, rule_anchor
from dreadpress.document.nodes import (
    Content,
    Node,
    field,
    joined,
    node,
    panel,
    paragraph,
    roles,
    section,
    term,
)
from dreadpress.labels import capital
from dreadpress.views.shapes.common import Text
from dreadpress.views.shapes.rules import EndingView, LookupView, RulesView


def ruling(text: Text, c: Context) -> Content:
    return panel("ruling", c.say("page.ruling"), c.prose(text))


def game_rules(rules: RulesView, c: Context) -> Content:
    """The rules that belong to no one roll."""
    tracks = (
        term(
            each.name,
            joined([c.inline(each.text), node("span", each.extent, role="extent")], " "),
            role="term",
            anchor=rule_anchor(each.id),
            span=each.span,
        )
        for each in rules.tracks
    )
    endings = (_ending(each, c) for each in (rules.out, *rules.endings) if each)
    charts, formulas = (
        [each for each in lookups if each.in_packets or not c.in_packet]
        for lookups in (rules.charts, rules.formulas)
    )
    return (
        section(c.say("page.tracks"), _whose_tracks(rules, c), tracks),
        section(c.say("page.endings"), endings),
        (chart(each, c) for each in charts),
        section(c.say("page.formulas"), (_formula(each, c) for each in formulas)),
    )


def _whose_tracks(rules: RulesView, c: Context) -> Content:
    """Said once for all. A track that someone else holds says so itself."""
    holders = {each.held_by for each in rules.tracks}
    if "character" not in holders:
        return None
    key = "page.tracks_own" if len(holders) == 1 else "page.tracks_mostly_own"
    return paragraph(c.say(key), role="note lead-in")


def _worded(summary: Text, generated: Content, c: Context) -> Content:
    """A designer's own words stand in place of those that are generated."""
    return joined([c.inline(summary), generated if c.with_steps or not summary else None], " ")


def _ending(ending: EndingView, c: Context) -> Content:
    when = _worded(ending.summary, c.say("page.ends_if", when=ending.when), c)
    role = roles("term", opens_sentence=not ending.summary)
    return term(ending.name, joined([when, c.inline(ending.text)], " "), role=role)


def chart(shown: LookupView, c: Context, brief: bool = False) -> Content:
    how = c.say.pieces("page.chart", key=shown.takes[0], value=[node("strong", shown.name)])
    if c.designed and not c.reflows:
        pairs = (
            node("span", key, Node("break"), node("strong", to), role="both")
            for key, to in shown.rows
        )
        values = paragraph(how, role="note"), paragraph(pairs, role="lookup")
    else:
        values = field(shown.takes[0], c.say.series(c.say.headed(*r) for r in shown.rows)), None
    return section(
        shown.name,
        c.prose(shown.text),
        values,
        None if brief else ruling(shown.ruling, c),
        role="chart",
        anchor="" if brief else rule_anchor(shown.id),
    )


def _formula(shown: LookupView, c: Context) -> Content:
    name = capital(shown.name)
    if not shown.summary:
        key = "page.formula_of" if shown.takes else "page.label"
        name = c.say(key, name=name, label=name, takes=c.say.listing(shown.takes))
    body = joined([_worded(shown.summary, f"{shown.words}.", c), c.inline(shown.text)], " ")
    role = roles("term", opens_sentence=not shown.summary)
    return term(name, body, role=role, anchor=rule_anchor(shown.id)), ruling(shown.ruling, c)
