"""Writes a problem as a package for a contest system. Each format is a module with a `package_of`."""
