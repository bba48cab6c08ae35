"""A module for each command. Its `run` takes the arguments and a runner, and returns the exit status."""
