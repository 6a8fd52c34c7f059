"""What kind of number a float32 or float64 is."""

# vectors: avx512=4, avx2=4, neon=2

from libc.math cimport INFINITY

from ascmath.lanes cimport F32, F64, Mask, Mask64, abs, is_finite, is_nan, sign_is_set


cdef inline Mask isfinite(F32 x) noexcept nogil:
    return is_finite(x)


cdef inline Mask64 isfinite_f64(F64 x) noexcept nogil:
    return is_finite(x)


cdef inline Mask isnan(F32 x) noexcept nogil:
    return is_nan(x)


cdef inline Mask64 isnan_f64(F64 x) noexcept nogil:
    return is_nan(x)


cdef inline Mask isinf(F32 x) noexcept nogil:
    return abs(x) == INFINITY


cdef inline Mask64 isinf_f64(F64 x) noexcept nogil:
    return abs(x) == INFINITY


cdef inline Mask signbit(F32 x) noexcept nogil:
    return sign_is_set(x)


cdef inline Mask64 signbit_f64(F64 x) noexcept nogil:
    return sign_is_set(x)
