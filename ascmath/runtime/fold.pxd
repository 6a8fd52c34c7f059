"""Reduces an array by a function for which order and repetition do not matter: fmaxf, fminf."""

from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

from ascmath.runtime cimport Function, evaluate, size_of

cdef enum:
    WIDTH = 2048  # running values, at most


cdef inline void fold(
    const Function *function, const uint8_t *types, char *total, char *x, ptrdiff_t stride,
    size_t count,
) noexcept nogil:
    """`total` is both the first input and the output. Works on a row of totals, then halves it."""
    cdef float storage[WIDTH]
    cdef char *row = <char *>storage
    cdef ptrdiff_t size = size_of(types[0])
    cdef size_t width = min(count, <size_t>WIDTH), done = width, half
    cdef char **operands = [total, x, row]
    cdef ptrdiff_t *strides = [0, stride, size]
    evaluate(function, types, operands, strides, width)
    operands[0], strides[0] = row, size
    while done < count:
        operands[1] = x + <ptrdiff_t>done * stride
        evaluate(function, types, operands, strides, min(width, count - done))
        done += width
    strides[1] = size
    while width > 1:
        half = width // 2
        width -= half
        operands[1] = row + width * size
        evaluate(function, types, operands, strides, half)
    memcpy(total, row, size)
