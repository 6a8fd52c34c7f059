"""Calls ascmath from Cython, without the GIL."""

from ascmath.capi cimport asc_j1f


def radial_sum(float spacing, int count):
    """The sum of the Airy pattern's intensity over `count` points along a radius."""
    cdef double total = 0
    cdef float amplitude
    cdef int i
    with nogil:
        for i in range(1, count + 1):
            amplitude = 2 * asc_j1f(i * spacing) / (i * spacing)
            total += amplitude * amplitude
    return total
