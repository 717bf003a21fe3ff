"""The two editions. Emitters see only these views, and a player's view is built by allow-list."""
