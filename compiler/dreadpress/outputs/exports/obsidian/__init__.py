"""Vaults for Obsidian."""
