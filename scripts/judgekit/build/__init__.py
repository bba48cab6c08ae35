"""From sources to programs: the languages, the compilers and the cache."""
