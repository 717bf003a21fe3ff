"""The two editions. Outputs see only these views, and a player's view is built by allow-list."""

from collections.abc import Mapping

Json = int | bool | str | Mapping[str, "Json"] | list["Json"] | None
