"""`import`: brings tables and manuscripts into a pack."""
