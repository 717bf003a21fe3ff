"""The odds that are printed with a scenario or a horror."""

from dreadpress.document.context import Context
from dreadpress.document.nodes import (
    Content,
    cell,
    group,
    joined,
    node,
    paragraph,
    row,
    see,
)
from dreadpress.document.rolls import chance_row, head_row
from dreadpress.views.shapes.scenarios import (
    GmScenarioView,
    GoalView,
    ScenarioView,
)


def goal_odds(scenario: ScenarioView, c: Context) -> Content:
    """The chance of each revelation and ending."""
    if not isinstance(scenario, GmScenarioView) or scenario.goals == ():
        return None
    if scenario.goals is None:
        return paragraph(c.say("page.goals.too_tangled"), role="note", derived=True)
    if all(each.least == 1 for each in scenario.goals):
        sure = c.say("page.goals.all_sure", chance=c.say.percent(scenario.goals[0].least))
        return paragraph(sure, role="note", derived=True)
    is_open = any(each.least != each.most for each in scenario.goals)

    def line(goal: GoalView) -> Content:
        name = see(goal.name, goal.anchor, "plain")
        chances = (goal.least, goal.most) if is_open else (goal.least,)
        cells = (cell(c.say.percent(each), data={"exactly": str(each)}) for each in chances)
        named = c.say.pieces("page.goals.ending", name=[name]) if goal.ends else name
        return row(cell(named, role="head"), cells)

    heads = ("goals.least", "goals.most") if is_open else ("chance",)
    head = head_row(c.say("page.goals.goal"), [c.say(f"page.{each}") for each in heads])
    grid = node("table", head, map(line, scenario.goals), text=c.say("page.goals.heading"))
    notes = [c.say("page.goals.assumes"), c.say("page.goals.unknown") if is_open else ""]
    return group("odds-table goals", grid, paragraph(joined(notes, " "), role="note"), derived=True)


def requested_odds(scenario: ScenarioView, c: Context) -> Content:
    """The table that its game asks for."""
    if not (isinstance(scenario, GmScenarioView) and (odds := scenario.odds)):
        return None
    chances = (chance_row(name, each, c) for name, each in odds.lines)
    grid = node("table", head_row(c.say("page.with"), odds.columns), chances, text=odds.heading)
    return group("odds-table", grid, group("note", c.prose(odds.assumes)), derived=True)
