"""A package, so that scripts/reference_pages.py does not take its name."""
