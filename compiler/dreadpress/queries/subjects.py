"""What `roll` and `odds` are asked about: a table, a game's roll, a scenario or plain dice."""

import re
from collections.abc import Callable, Mapping, Sequence

from dreadpress.compilation.compile import Compilation
from dreadpress.diagnostics import TYPED, Refusal, Report, Span
from dreadpress.engine.choices import check_option
from dreadpress.engine.inputs import Situation, number_in, set_up
from dreadpress.engine.sheet import Sheet
from dreadpress.immutable import immutable
from dreadpress.language.expressions import Expression
from dreadpress.language.grammar import parse_expression
from dreadpress.loading.discover.registry import Registry, kind_name
from dreadpress.loading.lower.linker import Linker
from dreadpress.model.library import Library
from dreadpress.model.rules import Roll, Written
from dreadpress.model.scenarios import Scenario
from dreadpress.model.tables import Table

_DICE = re.compile(
    r"(?:^|[\s(+*,])\d*(?:d(?:[\d%(]|f\b|(?<=\dd))|[wk]\d+(?:\b|[kd]))(?![\w%]*[-/][a-z]{2})",
    re.IGNORECASE,
)


@immutable
class Subject:
    library: Library
    thing: Table | Roll | Scenario | Expression
    title: str
    situation: Situation
    choices: Sequence[str] = ()


def find_subject(
    compiled: Callable[[], Compilation],
    written: str,
    settings: Mapping[str, str],
    choices: Sequence[str] = (),
    unrolled: bool = False,
) -> Subject:
    """`compiled` is called only if the content is needed, which for plain dice it is not."""
    if _DICE.search(written) or re.search(r"\)[dwkWK][\d(F]", written):
        try:
            return _plain_dice(written, settings)
        except Refusal:
            if not any(
                name.endswith(f"/{written}") or name == written for name in compiled().library.ids
            ):
                raise
    compilation = compiled()
    library, item = compilation.library, compilation.sound_item(written)
    if isinstance(item, Scenario) and item.kind == "scenario":
        if settings or choices:
            hint = "Its rolls are at their usual settings. Give a clue a `chance` to change one."
            raise Refusal("wrong-setting", "a scenario has nothing to set or choose", hint)
        return Subject(library, item, item.title, Situation(Sheet({}), {}))
    if not isinstance(item, Table | Roll):
        command = "pacing" if item.kind == "playstyle" else "show"
        message = f"`{item.id}` is a {kind_name(item.kind)}, which cannot be rolled"
        raise Refusal("wrong-kind", message, f"Try `dreadpress {command} {item.id}`.")
    for option in choices:
        check_option(library, [item.id], option)
    given = {name: Written(value) for name, value in settings.items()}
    roll = item if isinstance(item, Roll) else None
    situation = set_up(library, item.pack, given, roll, unrolled=unrolled)
    return Subject(library, item, item.title, situation, choices)


def _plain_dice(written: str, settings: Mapping[str, str]) -> Subject:
    report = Report()
    dice = parse_expression(
        written, lambda start, end: Span(TYPED, 1, start + 1, 1, end + 1, written)
    )
    dice = Linker("", Registry(report, {}), report, tuple(settings)).bind(dice)
    for mistake in report.diagnostics:
        is_unset = mistake.code == "unknown-name"
        hint = "Give it a value with `--set NAME=NUMBER`." if is_unset else mistake.hint
        raise Refusal(mistake.code, mistake.message, hint, mistake.span)
    names = {name: number_in(name, value) for name, value in settings.items()}
    return Subject(Library(), dice, written, Situation(Sheet({}), names))
