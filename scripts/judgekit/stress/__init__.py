"""Searches for an input on which a solution fails, and makes it small."""
