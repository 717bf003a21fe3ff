"""Files for a print-on-demand printer: an interior, and a cover that wraps around it."""
