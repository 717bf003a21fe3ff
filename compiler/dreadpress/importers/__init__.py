"""Reads other people's files, and writes them as our YAML.

For tables, `table_formats.py` picks a reader from `markdown/`, `pastes/`, `records/` or `sheets/`.
Each gives the shapes in `found.py`, most of them through `grids/`, and `writer.py` writes those.
`manuscripts/` reads a whole scenario.
"""
