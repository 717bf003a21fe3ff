"""Runs the stages in order, and is the only place that writes files."""
