"""Measure how wrong a kernel's output is, and where."""

from ._reference import reference
from ._ulp import assert_max_ulp, ulp_distance, ulp_error

__all__ = ["assert_max_ulp", "reference", "ulp_distance", "ulp_error"]
