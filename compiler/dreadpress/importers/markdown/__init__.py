"""Reads the tables and lists of Markdown and HTML documents."""
