"""With the same dice, the site's scripts say what `roll` says of every form of table."""

from random import Random

from dreadpress.compilation.compile import compile_workspace
from dreadpress.engine import events
from dreadpress.engine.chance import Dealer
from dreadpress.engine.decks import Decks
from dreadpress.engine.play import Play
from dreadpress.engine.sheet import Sheet
from dreadpress.views.editions import make_edition
from helpers.engines import in_engine

TABLES = {
    "beasts": "dice: d6\nrows:\n  1,3: owl\n  2,4: unicorn.\n  5: {again: {times: d2, ignoring: 5}}\n  6+: eel",
    "cards": "deck: true\nrows: [ace, {text: two, weight: 2}, {text: joker, again: {times: 2, ignoring: 4}}]",
    "uses": "columns: [Use, By]\nrows: [[<draw beasts> pen, monks], {text: [inn, ''], secret: <draw cards>}]",
    "apart": "roll_each: true\ndeck: true\ncolumns: [A, B]\nrows: [[a, <d4>], [c, d], [e, f]]",
    "echo": "rows: [a <same beasts>]",
    "all": """rows:
      - <draw d4-1 beasts> stir. A <draw beasts with d6+2>, an <same beasts>.
      - "Plan A <draw 2 different beasts>! “<draw cards>”, <draw 2 cards>"
      - <draw uses column use>; <draw uses>; <draw uses column by>; <see beasts#1,3>
      - <draw 2 different apart>. <draw apart column b>
      - <draw echo>, <draw beasts>, <draw echo>
      - <d2> more rounds, <d2> bodies, <d2> feet, <d2> Wits, <d2> days’ rest, 9 + <d2> hours, <d2> stress, <d2>
    """,
}
REPLAY = """(cases) => cases.flatMap(([id, rolls]) => {
  const decks = {};
  return rolls.map((dice) => {
    const play = Object.assign(new Play(new Sheet(1), new Dealer(dice)), { decks });
    play.draw(id);
    return [play.steps.filter((step) => step.type === "row").map((step) => step.text), play.secrets, play.dealer.dealt];
  });
})"""


def test_the_scripts_give_the_same_words(workspace):
    for name, text in TABLES.items():
        workspace.table(text + "\n", name)
    compilation = compile_workspace(workspace.root)
    assert not compilation.errors
    library, cases, wanted = compilation.library, [], []
    for name in ("all", "apart", "cards", "echo", "uses"):
        random, decks = Random(name), Decks()
        for _ in range(80):
            play = Play(library, Sheet({}, 1), dealer := Dealer(random=random), decks=decks)
            play.draw(library.items[f"house/{name}"])
            reads = [event for _, event in play.record if isinstance(event, events.Read)]
            secrets = list(dict.fromkeys(read.secret for read in reads if read.secret))
            wanted.append(
                [[r.text for r in reads if r.text and not r.quoted], secrets, dealer.dealt]
            )
        cases.append([f"house/{name}", [dice for *_, dice in wanted[-80:]]])
    assert in_engine(make_edition(library, "gm"), REPLAY, cases) == wanted
