"""Turns folders of YAML into a library: discover, validate, register ids, then lower and link."""
