"""Runs programs under limits, in a sandbox or not."""
