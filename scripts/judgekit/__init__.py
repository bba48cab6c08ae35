"""Tests, stresses, bundles and exports solutions to the problems under solvers/."""
