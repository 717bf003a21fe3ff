"""A scenario's or a horror's parts, wherever they are shown."""
