"""HTML pages that need no other file: statements, and the report on a class."""
