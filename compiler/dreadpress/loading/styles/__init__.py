"""A pack's own fonts and stylesheets, with nothing kept but what sets a page."""
