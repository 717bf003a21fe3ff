"""A playstyle's pacing: its figures, its charts and what it assumes."""

from dreadpress.document.context import Context
from dreadpress.document.nodes import Content, bullets, drawing, field, group
from dreadpress.views.shapes.rules import PlaystyleView


def playstyle_body(style: PlaystyleView, c: Context) -> Content:
    chances = (*(each for each in style.endings if each.value), *style.milestones)
    figures = [(each.name, c.say.percent(each.value)) for each in chances]
    figures.append((c.say("page.average_rolls"), c.say.decimal(style.expected_rolls)))
    curves = {"endings-chart": style.ended, "averages-chart": style.averages} if c.designed else {}
    return (
        c.prose(style.text),
        group("figures", (field(*each, role="figure") for each in figures), derived=True),
        (drawing(name, of, c.theme.colour, role="plot") for name, of in curves.items() if of),
        field(c.say("page.assumes"), bullets(map(c.prose, style.assumptions)), role="assumptions"),
    )
