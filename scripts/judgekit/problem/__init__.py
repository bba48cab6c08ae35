"""One Problem, and a reader for each kind of place that a problem may come from."""
