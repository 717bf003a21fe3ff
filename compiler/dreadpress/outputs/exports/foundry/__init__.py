"""Modules for Foundry VTT."""
