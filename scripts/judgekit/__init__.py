"""Tests, stresses, marks and exports olympiad problems and their solutions."""
