"""The site's pages, and what its scripts find and show in them."""
