"""Conversions between number formats, as a chain of up to three stages.

A stage converts to or from float32 or float64, or between two integer types. Each stage but the
last is exact or rounds to odd, which leaves the last all that it needs to round as if only once.
For the commonest pairs, one loop does two stages' work.
"""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint64_t

cdef extern from "ascmath_cast.h" nogil:
    ctypedef enum asc_type:
        ASC_FLOAT64
        ASC_FLOAT32
        ASC_FLOAT16
        ASC_BFLOAT16
        ASC_FLOAT8_E4M3FN
        ASC_FLOAT8_E5M2
        ASC_FLOAT8_E8M0FNU
        ASC_FLOAT4_E2M1FN
        ASC_HIFLOAT8
        ASC_INT8
        ASC_INT16
        ASC_INT32
        ASC_INT64
        ASC_UINT8
        ASC_UINT16
        ASC_UINT32
        ASC_UINT64

    ctypedef enum asc_rounding:
        ASC_NEAREST_EVEN
        ASC_NEAREST_AWAY
        ASC_FLOOR
        ASC_CEIL
        ASC_TRUNC
        ASC_ODD
        ASC_STOCHASTIC

    ctypedef enum asc_status:
        ASC_OK
        ASC_BAD_TYPE
        ASC_BAD_MODE
        ASC_NULL_POINTER
        ASC_OVERLAP

# The bits of a policy. All but the first are the Ascend departures.
cdef enum:
    SATURATE = 1
    NAN_TO_ZERO = 2
    UNBOUNDED = 4  # overflow is infinite in every rounding mode
    INTEGRAL = 8  # round to a whole number as well

cdef struct Cast:
    asc_type source
    asc_type target
    asc_rounding rounding
    int policy
    uint64_t seed

# Like `apply`. `first_index` is the first element's place in the whole array.
cdef extern int apply_cast "asc_internal_cast"(
    const Cast *cast, char **operands, const ptrdiff_t *strides, size_t count, uint64_t first_index
) noexcept nogil


cdef inline bint overlaps(
    const void *a, size_t a_size, const void *b, size_t b_size
) noexcept nogil:
    return <size_t>b - <size_t>a < a_size or <size_t>a - <size_t>b < b_size


cdef inline int ascend_policy(bint saturates, bint is_integral) noexcept nogil:
    return (SATURATE | NAN_TO_ZERO if saturates else UNBOUNDED) | (INTEGRAL if is_integral else 0)
