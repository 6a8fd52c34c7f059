"""Tools for developing ascmath."""
