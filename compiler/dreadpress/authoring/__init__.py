"""Begins, mends, renames and imports a writer's files, and sets up the workspace around them."""
