"""A package, so that scripts/reference.py does not take its name."""
