"""Benchmarks of ascmath beside its peers. Run ``python -m bench --help``."""
