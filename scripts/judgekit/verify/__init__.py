"""Proves that a problem's data, tools and solutions agree."""
