"""Who made a pack or a scenario, on what terms, and what it is played with."""

from collections.abc import Iterable, Iterator, Sequence

from dreadpress.document.context import Context
from dreadpress.document.nodes import Content, Nodes, joined, node, nodes, paragraph, section, see
from dreadpress.labels import capital
from dreadpress.views.shapes.common import ItemView
from dreadpress.views.shapes.packs import PackView, SourceView
from dreadpress.views.shapes.scenarios import ScenarioView


def credit(pack: PackView, c: Context, authors: Sequence[str] = ()) -> Nodes:
    """Who made a pack, and on what terms."""
    by = c.say.listing(authors or pack.authors)
    line = c.say("page.credit", title=pack.title, version=pack.version, by=by, terms=pack.license)
    sources = (_source(each, c) for each in pack.based_on)
    return nodes(paragraph(each, derived=True) for each in (line, *sources))


def brief_credit(pack: PackView, c: Context) -> str:
    by = c.say.listing(pack.authors)
    line = c.say(
        "page.brief_credit", title=pack.title, version=pack.version, by=by, terms=pack.license
    )
    works = c.say.listing(f"{s.title} ({s.by})" if s.by else s.title for s in pack.based_on)
    return f"{line} {c.say('page.based_on', work=works)}" if works else line


def credits(pack: PackView, c: Context) -> Content:
    by = c.say.listing(pack.authors)
    line = c.say("page.version", version=pack.version, by=by, terms=pack.license)
    return section(pack.title, paragraph(line), credit(pack, c)[1:], role="credits")


def _source(source: SourceView, c: Context) -> Content:
    work = nodes(node("emphasis", source.title))
    if source.by:
        work = nodes(c.say.pieces("page.work_by", work=work, by=source.by))
    if source.url:
        work = nodes(work, " (", node("link", source.url, target=source.url), ")")
    note = f" {source.note}" if source.note else ""
    return c.say.pieces("page.based_on", work=work), note


def players(scenario: ScenarioView, c: Context) -> str:
    if not (counts := scenario.players) or scenario.kind != "scenario":
        return ""
    how_many = f"{counts[0]}–{counts[-1]}" if counts[1:] else counts[0]
    return c.say("page.players", count=counts[-1], range=how_many)


def bylines(items: Iterable[ItemView], c: Context) -> Iterator[Content]:
    """For what is by others than its pack's authors, or has artists."""
    for each in (each for each in items if isinstance(each, ScenarioView)):
        work, by = [node("emphasis", each.title)], c.say.listing(each.authors)
        if each.authors != c.edition.packs[each.pack].authors:
            yield c.say.pieces("page.is_by", work=work, by=by)
        if each.artists:
            yield c.say.pieces("page.art_is_by", work=work, by=c.say.listing(each.artists))


def series(scenario: ScenarioView, c: Context) -> Content:
    """What it is, and what it is played with. On the site, its game's name is a link."""
    if scenario.game:
        name = c.edition.system_of(scenario)
        played = see(name, scenario.game, "plain") if c.medium == "site" else name
        return c.say.pieces(f"page.{scenario.kind}_for", game=nodes(played))
    return joined(
        [capital(c.say(f"page.kind.{scenario.kind}")), c.edition.system_of(scenario)], " · "
    )


def byline(scenario: ScenarioView, c: Context) -> Content:
    return paragraph(joined(makers(scenario, c), " · "), role="byline")


def makers(scenario: ScenarioView, c: Context) -> list[str]:
    art = c.say("page.art_by", artists=c.say.listing(scenario.artists)) if scenario.artists else ""
    return [c.say("page.by", authors=c.say.listing(scenario.authors)), art]
