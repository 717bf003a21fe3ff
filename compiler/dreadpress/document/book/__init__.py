"""Whole books, for print and as ebooks: what each holds, and the pages around that."""
