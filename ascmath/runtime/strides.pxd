"""Copies elements between any two strides."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

ctypedef fused Element:
    uint8_t
    uint16_t
    uint32_t
    uint64_t


cdef inline void move_strided(
    const Element *_type, char *target, ptrdiff_t target_stride, const char *source,
    ptrdiff_t source_stride, size_t count,
) noexcept nogil:
    """Four loads, then four stores, which the compiler merges where they are adjacent."""
    cdef Element group[4]
    cdef int k
    while count >= 4:
        for k in range(4):
            memcpy(&group[k], source + k * source_stride, sizeof(Element))
        for k in range(4):
            memcpy(target + k * target_stride, &group[k], sizeof(Element))
        source += 4 * source_stride
        target += 4 * target_stride
        count -= 4
    for k in range(<int>count):
        memcpy(target + k * target_stride, source + k * source_stride, sizeof(Element))
