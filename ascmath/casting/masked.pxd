"""The interface of the Ascend operations that wrap a kernel or work on bits."""

from libc.stddef cimport ptrdiff_t

from ascmath.casting cimport ASC_BFLOAT16, ASC_FLOAT16, ASC_FLOAT32, asc_type
from ascmath.casting.formats cimport is_integer, is_unsigned
from ascmath.runtime cimport Function

cdef extern from "ascmath_ascend.h" nogil:
    ctypedef enum asc_operation:
        ASC_ABS
        ASC_NEG
        ASC_RELU
        ASC_BITWISE_NOT
        ASC_EXP
        ASC_SQRT
        ASC_LN
        ASC_LOG2
        ASC_LOG10

    enum:
        ASC_ZEROING
        ASC_MERGING
        ASC_FTZ

# Operations besides the public ones.
cdef enum:
    EXPINT = 16
    COPY
    NEGATIVE_TO_NAN
    INFINITY_TO_LARGEST

# The operands are x, the mask if there is one, the old result if merging under it, the result.
cdef struct Masked:
    int operation
    asc_type source  # converted to `kind` first, if that differs
    asc_type kind
    bint has_mask
    int options
    const Function *function  # `apply_masked` fills this in

cdef extern int apply_masked "asc_internal_masked"(
    Masked *masked, char **operands, const ptrdiff_t *strides, size_t count
) noexcept nogil


cdef inline int input_count(const Masked *masked) noexcept nogil:
    return 1 + masked.has_mask * (2 if masked.options & ASC_MERGING else 1)


cdef inline bint takes(int operation, asc_type kind) noexcept nogil:
    """Whether the operation works in this type."""
    if operation == ASC_BITWISE_NOT or kind in (ASC_FLOAT32, ASC_FLOAT16, ASC_BFLOAT16):
        return True
    return operation <= ASC_RELU and is_integer(kind) and not is_unsigned(kind)
