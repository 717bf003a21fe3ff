"""`rename`: gives an item, or a part of one, another id."""
