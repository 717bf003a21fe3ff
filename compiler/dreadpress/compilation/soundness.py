"""The checks that an item must pass before it is rolled or shown."""

from dreadpress.checks.draws import check_draws
from dreadpress.checks.exposed import check_exposed
from dreadpress.checks.private_sheets import check_private_sheets
from dreadpress.checks.secrets import check_secrets
from dreadpress.checks.table_tags import check_table_tags
from dreadpress.checks.tables import check_tables

SOUNDNESS = (
    check_tables,
    check_table_tags,
    check_draws,
    check_secrets,
    check_exposed,
    check_private_sheets,
)
