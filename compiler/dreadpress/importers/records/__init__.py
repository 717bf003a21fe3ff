"""Reads the JSON and YAML of other programs."""
