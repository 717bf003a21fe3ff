"""Makes tables from cells, whatever format they came in."""
