"""Reads tables in text that was copied from a book."""
