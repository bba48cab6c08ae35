"""What the kit shows and writes: results, statements, joined sources and packages."""
