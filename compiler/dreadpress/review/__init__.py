"""Compares two versions of a workspace, and says what changed in game terms. It sees only views."""
