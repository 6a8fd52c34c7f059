"""Checks of every function against an independent oracle."""
