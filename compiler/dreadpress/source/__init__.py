"""Turns a file into a YAML tree in which every scalar is the text that its writer typed."""
