"""Every check, and their order."""

from dreadpress.checks.clues import check_clues
from dreadpress.checks.costs import check_costs
from dreadpress.checks.courses import check_courses
from dreadpress.checks.examples import check_examples
from dreadpress.checks.languages import check_languages
from dreadpress.checks.places import check_places
from dreadpress.checks.playstyles import check_playstyles
from dreadpress.checks.requirements import check_requirements
from dreadpress.checks.rolls import check_rolls
from dreadpress.checks.stats import check_stats
from dreadpress.checks.summaries import check_summaries
from dreadpress.checks.wording import check_wording
from dreadpress.compilation.soundness import SOUNDNESS

LINT = (*SOUNDNESS, check_wording, check_languages, check_stats)
# These read only a game's own rules, and what those roll on.
OF_GAMES = (check_rolls, check_examples, check_summaries, check_playstyles)
# Every check, in order: a later one passes over what an earlier one has found fault with.
CHECKS = (
    *LINT,
    *OF_GAMES,
    check_courses,
    check_places,
    check_clues,
    check_requirements,
    check_costs,
)
