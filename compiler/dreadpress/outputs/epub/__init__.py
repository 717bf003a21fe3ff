"""Each book as an EPUB 3."""
