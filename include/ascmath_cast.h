/* Casts between number formats, with a choice of rounding. ascmath.h includes this file. */
#ifndef ASCMATH_CAST_H
#define ASCMATH_CAST_H

#include <stddef.h>
#include <stdint.h>

/* As in C, any int may be passed for an enumeration, and is then refused. */
#ifdef __cplusplus
#define ASC_ANY_INT : int
extern "C" {
#else
#define ASC_ANY_INT
#endif

/* Element types. The float8 types, hifloat8 and float4 (in the low bits) take a byte each. */
typedef enum asc_type ASC_ANY_INT {
    ASC_FLOAT64,
    ASC_FLOAT32,
    ASC_FLOAT16,
    ASC_BFLOAT16,
    ASC_FLOAT8_E4M3FN,
    ASC_FLOAT8_E5M2,
    ASC_FLOAT8_E8M0FNU,
    ASC_FLOAT4_E2M1FN,
    ASC_HIFLOAT8,
    ASC_INT8,
    ASC_INT16,
    ASC_INT32,
    ASC_INT64,
    ASC_UINT8,
    ASC_UINT16,
    ASC_UINT32,
    ASC_UINT64
} asc_type;

/* Even and odd mean the lowest bit of the result's encoding. */
typedef enum asc_rounding ASC_ANY_INT {
    ASC_NEAREST_EVEN,
    ASC_NEAREST_AWAY,
    ASC_FLOOR,
    ASC_CEIL,
    ASC_TRUNC,
    ASC_ODD,
    ASC_STOCHASTIC
} asc_rounding;

/* A call that does not return ASC_OK has written nothing. */
typedef enum asc_status {
    ASC_OK,
    ASC_BAD_TYPE,     /* not an asc_type, or not one that the operation takes */
    ASC_BAD_MODE,     /* an unknown rounding mode, operation or option */
    ASC_NULL_POINTER, /* with a count above zero */
    ASC_OVERLAP       /* the output overlaps an input in a way that is not allowed */
} asc_status;

/* Converts n elements, rounding once. y may be x if its elements are no wider.
 *
 * With `saturate`, overflow and infinities give the largest finite value. Integer targets always
 * saturate, and NaN gives 0. A stochastic result depends only on the value, `seed` and the
 * element's index; the other modes ignore `seed`.
 *
 * Raises FE_OVERFLOW for a float out of range and FE_INVALID for an integer out of range, unless
 * it saturates; and FE_INVALID for a NaN that the target cannot hold, or that it makes of a value
 * that is not positive. It ignores the caller's rounding and flush-to-zero modes. */
asc_status asc_cast_array(const void *x, asc_type x_type, void *y, asc_type y_type, size_t n,
                          asc_rounding rounding, int saturate, uint64_t seed);

#ifdef __cplusplus
}
#endif

#endif
