"""One application of a job to arrays."""

from libc.stddef cimport ptrdiff_t

from ascmath.runtime cimport MAX_OPERANDS, Job
from ascmath.runtime.overlap cimport Overlap

ctypedef struct Call:
    const Job *job
    char **operands
    ptrdiff_t strides[MAX_OPERANDS]
    bint is_contiguous
    Overlap overlap
    int isa
