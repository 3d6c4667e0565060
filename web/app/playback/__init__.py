"""Searches that are recorded and played."""
