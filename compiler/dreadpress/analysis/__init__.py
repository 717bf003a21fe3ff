"""Exact answers about tables, rolls and whole games, in fractions."""
