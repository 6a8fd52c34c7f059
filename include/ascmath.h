/* ascmath: a libm for float32, float16 and bfloat16, below 1 ULP on every input and with the same
 * bits on every machine. Written by `python -m builder.listings`; edit its template.
 *
 * Each function has six forms:
 *
 *     asc_NAME         asc_NAME_array          float
 *     asc_NAME_f16     asc_NAME_f16_array      asc_half
 *     asc_NAME_bf16    asc_NAME_bf16_array     asc_bfloat16
 *
 * An array form takes its inputs, its outputs and a count. An output may be one of the inputs.
 * It may use several threads, ignores the caller's rounding and flush-to-zero modes, and raises
 * the <fenv.h> flags for invalid, divide, overflow and underflow. A scalar form assumes the default
 * modes, and leaves the flags unspecified. Everything is thread-safe, needs no set-up, and leaves
 * errno alone.
 */
#ifndef ASCMATH_H
#define ASCMATH_H

#include <stddef.h>
#include <stdint.h>

#include "ascmath_cast.h"

#define ASC_VERSION "0.1.0"

/* The bits of an IEEE 754 binary16, and the upper half of a float's. */
typedef uint16_t asc_half;
typedef uint16_t asc_bfloat16;

#if defined(__GNUC__) && !defined(__clang__)
#define ASC_CALL __attribute__((nothrow, noplt))
#else
#define ASC_CALL
#endif
#ifdef __GNUC__
#define ASC_CONST ASC_CALL __attribute__((const))
#else
#define ASC_CONST
#endif
/* GCC vectorises a loop that calls these, with the same bits. */
#if defined(__GNUC__) && __GNUC__ >= 9 && !defined(__clang__) && \
    (defined(__x86_64__) || defined(__aarch64__)) && !defined(ASC_NO_VECTOR_VARIANTS)
#define ASC_VECTOR ASC_CONST __attribute__((simd("notinbranch")))
#else
#define ASC_VECTOR ASC_CONST
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library that is loaded. */
const char *asc_version(void);
/* The path in use: "scalar", "avx2", "avx512" or "neon". ASCMATH_ISA forces one. */
const char *asc_isa(void);
/* The most threads that one call uses. The default is ASCMATH_NUM_THREADS, then OMP_NUM_THREADS,
 * then the number of CPUs that the process may use. */
int asc_get_num_threads(void);
/* Returns 0, or -1 with nothing changed if count is not from 1 to 1024. */
int asc_set_num_threads(int count);

/* Sine of x radians. */
ASC_VECTOR float asc_sinf(float x);
void asc_sinf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_sinf_f16(asc_half x);
void asc_sinf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_sinf_bf16(asc_bfloat16 x);
void asc_sinf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Cosine of x radians. */
ASC_VECTOR float asc_cosf(float x);
void asc_cosf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_cosf_f16(asc_half x);
void asc_cosf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_cosf_bf16(asc_bfloat16 x);
void asc_cosf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Tangent of x radians. */
ASC_VECTOR float asc_tanf(float x);
void asc_tanf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_tanf_f16(asc_half x);
void asc_tanf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_tanf_bf16(asc_bfloat16 x);
void asc_tanf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Sine and cosine of x radians. */
ASC_CALL void asc_sincosf(float x, float *sine, float *cosine);
void asc_sincosf_array(const float *x, float *sine, float *cosine, size_t count);
ASC_CALL void asc_sincosf_f16(asc_half x, asc_half *sine, asc_half *cosine);
void asc_sincosf_f16_array(const asc_half *x, asc_half *sine, asc_half *cosine, size_t count);
ASC_CALL void asc_sincosf_bf16(asc_bfloat16 x, asc_bfloat16 *sine, asc_bfloat16 *cosine);
void asc_sincosf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *sine, asc_bfloat16 *cosine, size_t count);

/* Sine of pi x. */
ASC_VECTOR float asc_sinpif(float x);
void asc_sinpif_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_sinpif_f16(asc_half x);
void asc_sinpif_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_sinpif_bf16(asc_bfloat16 x);
void asc_sinpif_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Cosine of pi x. */
ASC_VECTOR float asc_cospif(float x);
void asc_cospif_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_cospif_f16(asc_half x);
void asc_cospif_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_cospif_bf16(asc_bfloat16 x);
void asc_cospif_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Tangent of pi x. */
ASC_VECTOR float asc_tanpif(float x);
void asc_tanpif_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_tanpif_f16(asc_half x);
void asc_tanpif_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_tanpif_bf16(asc_bfloat16 x);
void asc_tanpif_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Sine and cosine of pi x. */
ASC_CALL void asc_sincospif(float x, float *sine, float *cosine);
void asc_sincospif_array(const float *x, float *sine, float *cosine, size_t count);
ASC_CALL void asc_sincospif_f16(asc_half x, asc_half *sine, asc_half *cosine);
void asc_sincospif_f16_array(const asc_half *x, asc_half *sine, asc_half *cosine, size_t count);
ASC_CALL void asc_sincospif_bf16(asc_bfloat16 x, asc_bfloat16 *sine, asc_bfloat16 *cosine);
void asc_sincospif_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *sine, asc_bfloat16 *cosine, size_t count);

/* Inverse sine, in [-pi/2, pi/2]. */
ASC_VECTOR float asc_asinf(float x);
void asc_asinf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_asinf_f16(asc_half x);
void asc_asinf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_asinf_bf16(asc_bfloat16 x);
void asc_asinf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Inverse cosine, in [0, pi]. */
ASC_VECTOR float asc_acosf(float x);
void asc_acosf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_acosf_f16(asc_half x);
void asc_acosf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_acosf_bf16(asc_bfloat16 x);
void asc_acosf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Inverse tangent, in [-pi/2, pi/2]. */
ASC_VECTOR float asc_atanf(float x);
void asc_atanf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_atanf_f16(asc_half x);
void asc_atanf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_atanf_bf16(asc_bfloat16 x);
void asc_atanf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Angle of the point (x, y), in [-pi, pi]. */
ASC_VECTOR float asc_atan2f(float y, float x);
void asc_atan2f_array(const float *y, const float *x, float *result, size_t count);
ASC_CONST asc_half asc_atan2f_f16(asc_half y, asc_half x);
void asc_atan2f_f16_array(const asc_half *y, const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_atan2f_bf16(asc_bfloat16 y, asc_bfloat16 x);
void asc_atan2f_bf16_array(const asc_bfloat16 *y, const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Hyperbolic sine. */
ASC_VECTOR float asc_sinhf(float x);
void asc_sinhf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_sinhf_f16(asc_half x);
void asc_sinhf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_sinhf_bf16(asc_bfloat16 x);
void asc_sinhf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Hyperbolic cosine. */
ASC_VECTOR float asc_coshf(float x);
void asc_coshf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_coshf_f16(asc_half x);
void asc_coshf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_coshf_bf16(asc_bfloat16 x);
void asc_coshf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Hyperbolic tangent. */
ASC_VECTOR float asc_tanhf(float x);
void asc_tanhf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_tanhf_f16(asc_half x);
void asc_tanhf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_tanhf_bf16(asc_bfloat16 x);
void asc_tanhf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Inverse hyperbolic sine. */
ASC_VECTOR float asc_asinhf(float x);
void asc_asinhf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_asinhf_f16(asc_half x);
void asc_asinhf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_asinhf_bf16(asc_bfloat16 x);
void asc_asinhf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Inverse hyperbolic cosine. */
ASC_VECTOR float asc_acoshf(float x);
void asc_acoshf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_acoshf_f16(asc_half x);
void asc_acoshf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_acoshf_bf16(asc_bfloat16 x);
void asc_acoshf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Inverse hyperbolic tangent. */
ASC_VECTOR float asc_atanhf(float x);
void asc_atanhf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_atanhf_f16(asc_half x);
void asc_atanhf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_atanhf_bf16(asc_bfloat16 x);
void asc_atanhf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* e to the power x. */
ASC_VECTOR float asc_expf(float x);
void asc_expf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_expf_f16(asc_half x);
void asc_expf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_expf_bf16(asc_bfloat16 x);
void asc_expf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* 2 to the power x. */
ASC_VECTOR float asc_exp2f(float x);
void asc_exp2f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_exp2f_f16(asc_half x);
void asc_exp2f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_exp2f_bf16(asc_bfloat16 x);
void asc_exp2f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* 10 to the power x. */
ASC_VECTOR float asc_exp10f(float x);
void asc_exp10f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_exp10f_f16(asc_half x);
void asc_exp10f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_exp10f_bf16(asc_bfloat16 x);
void asc_exp10f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* exp(x) - 1, accurate near zero. */
ASC_VECTOR float asc_expm1f(float x);
void asc_expm1f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_expm1f_f16(asc_half x);
void asc_expm1f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_expm1f_bf16(asc_bfloat16 x);
void asc_expm1f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Natural logarithm. */
ASC_VECTOR float asc_logf(float x);
void asc_logf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_logf_f16(asc_half x);
void asc_logf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_logf_bf16(asc_bfloat16 x);
void asc_logf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Base-2 logarithm. */
ASC_VECTOR float asc_log2f(float x);
void asc_log2f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_log2f_f16(asc_half x);
void asc_log2f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_log2f_bf16(asc_bfloat16 x);
void asc_log2f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Base-10 logarithm. */
ASC_VECTOR float asc_log10f(float x);
void asc_log10f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_log10f_f16(asc_half x);
void asc_log10f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_log10f_bf16(asc_bfloat16 x);
void asc_log10f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* log(1 + x), accurate near zero. */
ASC_VECTOR float asc_log1pf(float x);
void asc_log1pf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_log1pf_f16(asc_half x);
void asc_log1pf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_log1pf_bf16(asc_bfloat16 x);
void asc_log1pf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* x to the power y. */
ASC_VECTOR float asc_powf(float x, float y);
void asc_powf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_powf_f16(asc_half x, asc_half y);
void asc_powf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_powf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_powf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* Square root. */
ASC_VECTOR float asc_sqrtf(float x);
void asc_sqrtf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_sqrtf_f16(asc_half x);
void asc_sqrtf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_sqrtf_bf16(asc_bfloat16 x);
void asc_sqrtf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Reciprocal of the square root. */
ASC_VECTOR float asc_rsqrtf(float x);
void asc_rsqrtf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_rsqrtf_f16(asc_half x);
void asc_rsqrtf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_rsqrtf_bf16(asc_bfloat16 x);
void asc_rsqrtf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Cube root. */
ASC_VECTOR float asc_cbrtf(float x);
void asc_cbrtf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_cbrtf_f16(asc_half x);
void asc_cbrtf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_cbrtf_bf16(asc_bfloat16 x);
void asc_cbrtf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Reciprocal of the cube root. */
ASC_VECTOR float asc_rcbrtf(float x);
void asc_rcbrtf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_rcbrtf_f16(asc_half x);
void asc_rcbrtf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_rcbrtf_bf16(asc_bfloat16 x);
void asc_rcbrtf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Length of (x, y). */
ASC_VECTOR float asc_hypotf(float x, float y);
void asc_hypotf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_hypotf_f16(asc_half x, asc_half y);
void asc_hypotf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_hypotf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_hypotf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* Reciprocal of the length of (x, y). */
ASC_VECTOR float asc_rhypotf(float x, float y);
void asc_rhypotf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_rhypotf_f16(asc_half x, asc_half y);
void asc_rhypotf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_rhypotf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_rhypotf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* Length of (x, y, z). */
ASC_VECTOR float asc_norm3df(float x, float y, float z);
void asc_norm3df_array(const float *x, const float *y, const float *z, float *result, size_t count);
ASC_CONST asc_half asc_norm3df_f16(asc_half x, asc_half y, asc_half z);
void asc_norm3df_f16_array(const asc_half *x, const asc_half *y, const asc_half *z, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_norm3df_bf16(asc_bfloat16 x, asc_bfloat16 y, asc_bfloat16 z);
void asc_norm3df_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, const asc_bfloat16 *z, asc_bfloat16 *result, size_t count);

/* Reciprocal of the length of (x, y, z). */
ASC_VECTOR float asc_rnorm3df(float x, float y, float z);
void asc_rnorm3df_array(const float *x, const float *y, const float *z, float *result, size_t count);
ASC_CONST asc_half asc_rnorm3df_f16(asc_half x, asc_half y, asc_half z);
void asc_rnorm3df_f16_array(const asc_half *x, const asc_half *y, const asc_half *z, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_rnorm3df_bf16(asc_bfloat16 x, asc_bfloat16 y, asc_bfloat16 z);
void asc_rnorm3df_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, const asc_bfloat16 *z, asc_bfloat16 *result, size_t count);

/* Length of (x, y, z, w). */
ASC_VECTOR float asc_norm4df(float x, float y, float z, float w);
void asc_norm4df_array(const float *x, const float *y, const float *z, const float *w, float *result, size_t count);
ASC_CONST asc_half asc_norm4df_f16(asc_half x, asc_half y, asc_half z, asc_half w);
void asc_norm4df_f16_array(const asc_half *x, const asc_half *y, const asc_half *z, const asc_half *w, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_norm4df_bf16(asc_bfloat16 x, asc_bfloat16 y, asc_bfloat16 z, asc_bfloat16 w);
void asc_norm4df_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, const asc_bfloat16 *z, const asc_bfloat16 *w, asc_bfloat16 *result, size_t count);

/* Reciprocal of the length of (x, y, z, w). */
ASC_VECTOR float asc_rnorm4df(float x, float y, float z, float w);
void asc_rnorm4df_array(const float *x, const float *y, const float *z, const float *w, float *result, size_t count);
ASC_CONST asc_half asc_rnorm4df_f16(asc_half x, asc_half y, asc_half z, asc_half w);
void asc_rnorm4df_f16_array(const asc_half *x, const asc_half *y, const asc_half *z, const asc_half *w, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_rnorm4df_bf16(asc_bfloat16 x, asc_bfloat16 y, asc_bfloat16 z, asc_bfloat16 w);
void asc_rnorm4df_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, const asc_bfloat16 *z, const asc_bfloat16 *w, asc_bfloat16 *result, size_t count);

/* Length of each vector along the last axis.
 * An array form takes `rows` vectors, one after another. A negative length counts as 0. */
ASC_CALL float asc_normf(int length, const float *x);
void asc_normf_array(const float *x, size_t length, float *result, size_t rows);
ASC_CALL asc_half asc_normf_f16(int length, const asc_half *x);
void asc_normf_f16_array(const asc_half *x, size_t length, asc_half *result, size_t rows);
ASC_CALL asc_bfloat16 asc_normf_bf16(int length, const asc_bfloat16 *x);
void asc_normf_bf16_array(const asc_bfloat16 *x, size_t length, asc_bfloat16 *result, size_t rows);

/* Reciprocal of the length of each vector along the last axis.
 * An array form takes `rows` vectors, one after another. A negative length counts as 0. */
ASC_CALL float asc_rnormf(int length, const float *x);
void asc_rnormf_array(const float *x, size_t length, float *result, size_t rows);
ASC_CALL asc_half asc_rnormf_f16(int length, const asc_half *x);
void asc_rnormf_f16_array(const asc_half *x, size_t length, asc_half *result, size_t rows);
ASC_CALL asc_bfloat16 asc_rnormf_bf16(int length, const asc_bfloat16 *x);
void asc_rnormf_bf16_array(const asc_bfloat16 *x, size_t length, asc_bfloat16 *result, size_t rows);

/* Error function. */
ASC_VECTOR float asc_erff(float x);
void asc_erff_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_erff_f16(asc_half x);
void asc_erff_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_erff_bf16(asc_bfloat16 x);
void asc_erff_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Complementary error function, 1 - erf(x). */
ASC_VECTOR float asc_erfcf(float x);
void asc_erfcf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_erfcf_f16(asc_half x);
void asc_erfcf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_erfcf_bf16(asc_bfloat16 x);
void asc_erfcf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Scaled complementary error function, exp(x^2) erfc(x). */
ASC_VECTOR float asc_erfcxf(float x);
void asc_erfcxf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_erfcxf_f16(asc_half x);
void asc_erfcxf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_erfcxf_bf16(asc_bfloat16 x);
void asc_erfcxf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Inverse of the error function. */
ASC_VECTOR float asc_erfinvf(float x);
void asc_erfinvf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_erfinvf_f16(asc_half x);
void asc_erfinvf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_erfinvf_bf16(asc_bfloat16 x);
void asc_erfinvf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Inverse of the complementary error function. */
ASC_VECTOR float asc_erfcinvf(float x);
void asc_erfcinvf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_erfcinvf_f16(asc_half x);
void asc_erfcinvf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_erfcinvf_bf16(asc_bfloat16 x);
void asc_erfcinvf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Standard normal distribution function. */
ASC_VECTOR float asc_normcdff(float x);
void asc_normcdff_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_normcdff_f16(asc_half x);
void asc_normcdff_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_normcdff_bf16(asc_bfloat16 x);
void asc_normcdff_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Standard normal quantile function. */
ASC_VECTOR float asc_normcdfinvf(float x);
void asc_normcdfinvf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_normcdfinvf_f16(asc_half x);
void asc_normcdfinvf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_normcdfinvf_bf16(asc_bfloat16 x);
void asc_normcdfinvf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Gamma function. */
ASC_VECTOR float asc_tgammaf(float x);
void asc_tgammaf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_tgammaf_f16(asc_half x);
void asc_tgammaf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_tgammaf_bf16(asc_bfloat16 x);
void asc_tgammaf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Logarithm of the gamma function's magnitude. */
ASC_VECTOR float asc_lgammaf(float x);
void asc_lgammaf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_lgammaf_f16(asc_half x);
void asc_lgammaf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_lgammaf_bf16(asc_bfloat16 x);
void asc_lgammaf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Bessel function of the first kind, order 0. */
ASC_VECTOR float asc_j0f(float x);
void asc_j0f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_j0f_f16(asc_half x);
void asc_j0f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_j0f_bf16(asc_bfloat16 x);
void asc_j0f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Bessel function of the first kind, order 1. */
ASC_VECTOR float asc_j1f(float x);
void asc_j1f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_j1f_f16(asc_half x);
void asc_j1f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_j1f_bf16(asc_bfloat16 x);
void asc_j1f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Bessel function of the second kind, order 0. */
ASC_VECTOR float asc_y0f(float x);
void asc_y0f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_y0f_f16(asc_half x);
void asc_y0f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_y0f_bf16(asc_bfloat16 x);
void asc_y0f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Bessel function of the second kind, order 1. */
ASC_VECTOR float asc_y1f(float x);
void asc_y1f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_y1f_f16(asc_half x);
void asc_y1f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_y1f_bf16(asc_bfloat16 x);
void asc_y1f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Bessel function of the first kind, integer order n. */
ASC_VECTOR float asc_jnf(int n, float x);
void asc_jnf_array(const int *n, const float *x, float *result, size_t count);
ASC_CONST asc_half asc_jnf_f16(int n, asc_half x);
void asc_jnf_f16_array(const int *n, const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_jnf_bf16(int n, asc_bfloat16 x);
void asc_jnf_bf16_array(const int *n, const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Bessel function of the second kind, integer order n. */
ASC_VECTOR float asc_ynf(int n, float x);
void asc_ynf_array(const int *n, const float *x, float *result, size_t count);
ASC_CONST asc_half asc_ynf_f16(int n, asc_half x);
void asc_ynf_f16_array(const int *n, const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_ynf_bf16(int n, asc_bfloat16 x);
void asc_ynf_bf16_array(const int *n, const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Modified Bessel function of the first kind, order 0. */
ASC_VECTOR float asc_cyl_bessel_i0f(float x);
void asc_cyl_bessel_i0f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_cyl_bessel_i0f_f16(asc_half x);
void asc_cyl_bessel_i0f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_cyl_bessel_i0f_bf16(asc_bfloat16 x);
void asc_cyl_bessel_i0f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Modified Bessel function of the first kind, order 1. */
ASC_VECTOR float asc_cyl_bessel_i1f(float x);
void asc_cyl_bessel_i1f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_cyl_bessel_i1f_f16(asc_half x);
void asc_cyl_bessel_i1f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_cyl_bessel_i1f_bf16(asc_bfloat16 x);
void asc_cyl_bessel_i1f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Exponential integral Ei, on the whole real line. */
ASC_VECTOR float asc_expif(float x);
void asc_expif_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_expif_f16(asc_half x);
void asc_expif_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_expif_bf16(asc_bfloat16 x);
void asc_expif_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Exponential integral E1. */
ASC_VECTOR float asc_exp1f(float x);
void asc_exp1f_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_exp1f_f16(asc_half x);
void asc_exp1f_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_exp1f_bf16(asc_bfloat16 x);
void asc_exp1f_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Logistic function, 1 / (1 + exp(-x)). */
ASC_VECTOR float asc_sigmoidf(float x);
void asc_sigmoidf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_sigmoidf_f16(asc_half x);
void asc_sigmoidf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_sigmoidf_bf16(asc_bfloat16 x);
void asc_sigmoidf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* x times the logistic function. */
ASC_VECTOR float asc_siluf(float x);
void asc_siluf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_siluf_f16(asc_half x);
void asc_siluf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_siluf_bf16(asc_bfloat16 x);
void asc_siluf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* x times the standard normal distribution function. */
ASC_VECTOR float asc_geluf(float x);
void asc_geluf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_geluf_f16(asc_half x);
void asc_geluf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_geluf_bf16(asc_bfloat16 x);
void asc_geluf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* x - n y, where n is x / y rounded toward zero. */
ASC_VECTOR float asc_fmodf(float x, float y);
void asc_fmodf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_fmodf_f16(asc_half x, asc_half y);
void asc_fmodf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_fmodf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_fmodf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* x - n y, where n is x / y rounded to nearest even. */
ASC_VECTOR float asc_remainderf(float x, float y);
void asc_remainderf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_remainderf_f16(asc_half x, asc_half y);
void asc_remainderf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_remainderf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_remainderf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* The remainder, and the quotient's sign and three lowest bits. */
ASC_CALL float asc_remquof(float x, float y, int *quotient);
void asc_remquof_array(const float *x, const float *y, float *result, int *quotient, size_t count);
ASC_CALL asc_half asc_remquof_f16(asc_half x, asc_half y, int *quotient);
void asc_remquof_f16_array(const asc_half *x, const asc_half *y, asc_half *result, int *quotient, size_t count);
ASC_CALL asc_bfloat16 asc_remquof_bf16(asc_bfloat16 x, asc_bfloat16 y, int *quotient);
void asc_remquof_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, int *quotient, size_t count);

/* Fractional and integral parts. */
ASC_CALL float asc_modff(float x, float *integral);
void asc_modff_array(const float *x, float *result, float *integral, size_t count);
ASC_CALL asc_half asc_modff_f16(asc_half x, asc_half *integral);
void asc_modff_f16_array(const asc_half *x, asc_half *result, asc_half *integral, size_t count);
ASC_CALL asc_bfloat16 asc_modff_bf16(asc_bfloat16 x, asc_bfloat16 *integral);
void asc_modff_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, asc_bfloat16 *integral, size_t count);

/* Round down. */
ASC_VECTOR float asc_floorf(float x);
void asc_floorf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_floorf_f16(asc_half x);
void asc_floorf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_floorf_bf16(asc_bfloat16 x);
void asc_floorf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Round up. */
ASC_VECTOR float asc_ceilf(float x);
void asc_ceilf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_ceilf_f16(asc_half x);
void asc_ceilf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_ceilf_bf16(asc_bfloat16 x);
void asc_ceilf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Round toward zero. */
ASC_VECTOR float asc_truncf(float x);
void asc_truncf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_truncf_f16(asc_half x);
void asc_truncf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_truncf_bf16(asc_bfloat16 x);
void asc_truncf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Round to nearest, ties away from zero. */
ASC_VECTOR float asc_roundf(float x);
void asc_roundf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_roundf_f16(asc_half x);
void asc_roundf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_roundf_bf16(asc_bfloat16 x);
void asc_roundf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Round to nearest, ties to even. */
ASC_VECTOR float asc_rintf(float x);
void asc_rintf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_rintf_f16(asc_half x);
void asc_rintf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_rintf_bf16(asc_bfloat16 x);
void asc_rintf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Round to nearest, ties to even. */
ASC_VECTOR float asc_nearbyintf(float x);
void asc_nearbyintf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_nearbyintf_f16(asc_half x);
void asc_nearbyintf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_nearbyintf_bf16(asc_bfloat16 x);
void asc_nearbyintf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Nearest integer, ties to even; saturates. */
ASC_CONST long asc_lrintf(float x);
void asc_lrintf_array(const float *x, long *result, size_t count);
ASC_CONST long asc_lrintf_f16(asc_half x);
void asc_lrintf_f16_array(const asc_half *x, long *result, size_t count);
ASC_CONST long asc_lrintf_bf16(asc_bfloat16 x);
void asc_lrintf_bf16_array(const asc_bfloat16 *x, long *result, size_t count);

/* Nearest integer, ties to even; saturates. */
ASC_CONST long long asc_llrintf(float x);
void asc_llrintf_array(const float *x, long long *result, size_t count);
ASC_CONST long long asc_llrintf_f16(asc_half x);
void asc_llrintf_f16_array(const asc_half *x, long long *result, size_t count);
ASC_CONST long long asc_llrintf_bf16(asc_bfloat16 x);
void asc_llrintf_bf16_array(const asc_bfloat16 *x, long long *result, size_t count);

/* Nearest integer, ties away from zero; saturates. */
ASC_CONST long asc_lroundf(float x);
void asc_lroundf_array(const float *x, long *result, size_t count);
ASC_CONST long asc_lroundf_f16(asc_half x);
void asc_lroundf_f16_array(const asc_half *x, long *result, size_t count);
ASC_CONST long asc_lroundf_bf16(asc_bfloat16 x);
void asc_lroundf_bf16_array(const asc_bfloat16 *x, long *result, size_t count);

/* Nearest integer, ties away from zero; saturates. */
ASC_CONST long long asc_llroundf(float x);
void asc_llroundf_array(const float *x, long long *result, size_t count);
ASC_CONST long long asc_llroundf_f16(asc_half x);
void asc_llroundf_f16_array(const asc_half *x, long long *result, size_t count);
ASC_CONST long long asc_llroundf_bf16(asc_bfloat16 x);
void asc_llroundf_bf16_array(const asc_bfloat16 *x, long long *result, size_t count);

/* Absolute value. */
ASC_VECTOR float asc_fabsf(float x);
void asc_fabsf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_fabsf_f16(asc_half x);
void asc_fabsf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_fabsf_bf16(asc_bfloat16 x);
void asc_fabsf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Magnitude of x with the sign of y. */
ASC_VECTOR float asc_copysignf(float x, float y);
void asc_copysignf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_copysignf_f16(asc_half x, asc_half y);
void asc_copysignf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_copysignf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_copysignf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* Next value after x toward y. */
ASC_VECTOR float asc_nextafterf(float x, float y);
void asc_nextafterf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_nextafterf_f16(asc_half x, asc_half y);
void asc_nextafterf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_nextafterf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_nextafterf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* Larger value; skips a NaN, and -0 is below +0. */
ASC_VECTOR float asc_fmaxf(float x, float y);
void asc_fmaxf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_fmaxf_f16(asc_half x, asc_half y);
void asc_fmaxf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_fmaxf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_fmaxf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* Smaller value; skips a NaN, and -0 is below +0. */
ASC_VECTOR float asc_fminf(float x, float y);
void asc_fminf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_fminf_f16(asc_half x, asc_half y);
void asc_fminf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_fminf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_fminf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* x - y if that is positive, else +0. */
ASC_VECTOR float asc_fdimf(float x, float y);
void asc_fdimf_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_fdimf_f16(asc_half x, asc_half y);
void asc_fdimf_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_fdimf_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_fdimf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* x y + z, rounded once. */
ASC_VECTOR float asc_fmaf(float x, float y, float z);
void asc_fmaf_array(const float *x, const float *y, const float *z, float *result, size_t count);
ASC_CONST asc_half asc_fmaf_f16(asc_half x, asc_half y, asc_half z);
void asc_fmaf_f16_array(const asc_half *x, const asc_half *y, const asc_half *z, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_fmaf_bf16(asc_bfloat16 x, asc_bfloat16 y, asc_bfloat16 z);
void asc_fmaf_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, const asc_bfloat16 *z, asc_bfloat16 *result, size_t count);

/* x / y. */
ASC_VECTOR float asc_fdividef(float x, float y);
void asc_fdividef_array(const float *x, const float *y, float *result, size_t count);
ASC_CONST asc_half asc_fdividef_f16(asc_half x, asc_half y);
void asc_fdividef_f16_array(const asc_half *x, const asc_half *y, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_fdividef_bf16(asc_bfloat16 x, asc_bfloat16 y);
void asc_fdividef_bf16_array(const asc_bfloat16 *x, const asc_bfloat16 *y, asc_bfloat16 *result, size_t count);

/* Clamp to [0, 1]; NaN gives 0. */
ASC_VECTOR float asc_saturatef(float x);
void asc_saturatef_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_saturatef_f16(asc_half x);
void asc_saturatef_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_saturatef_bf16(asc_bfloat16 x);
void asc_saturatef_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Fraction in [0.5, 1) and power of two. */
ASC_CALL float asc_frexpf(float x, int *exponent);
void asc_frexpf_array(const float *x, float *result, int *exponent, size_t count);
ASC_CALL asc_half asc_frexpf_f16(asc_half x, int *exponent);
void asc_frexpf_f16_array(const asc_half *x, asc_half *result, int *exponent, size_t count);
ASC_CALL asc_bfloat16 asc_frexpf_bf16(asc_bfloat16 x, int *exponent);
void asc_frexpf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, int *exponent, size_t count);

/* x times 2 to the power n. */
ASC_VECTOR float asc_ldexpf(float x, int n);
void asc_ldexpf_array(const float *x, const int *n, float *result, size_t count);
ASC_CONST asc_half asc_ldexpf_f16(asc_half x, int n);
void asc_ldexpf_f16_array(const asc_half *x, const int *n, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_ldexpf_bf16(asc_bfloat16 x, int n);
void asc_ldexpf_bf16_array(const asc_bfloat16 *x, const int *n, asc_bfloat16 *result, size_t count);

/* x times 2 to the power n. */
ASC_VECTOR float asc_scalbnf(float x, int n);
void asc_scalbnf_array(const float *x, const int *n, float *result, size_t count);
ASC_CONST asc_half asc_scalbnf_f16(asc_half x, int n);
void asc_scalbnf_f16_array(const asc_half *x, const int *n, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_scalbnf_bf16(asc_bfloat16 x, int n);
void asc_scalbnf_bf16_array(const asc_bfloat16 *x, const int *n, asc_bfloat16 *result, size_t count);

/* x times 2 to the power n. */
ASC_CONST float asc_scalblnf(float x, long n);
void asc_scalblnf_array(const float *x, const long *n, float *result, size_t count);
ASC_CONST asc_half asc_scalblnf_f16(asc_half x, long n);
void asc_scalblnf_f16_array(const asc_half *x, const long *n, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_scalblnf_bf16(asc_bfloat16 x, long n);
void asc_scalblnf_bf16_array(const asc_bfloat16 *x, const long *n, asc_bfloat16 *result, size_t count);

/* Binary exponent, as a float. */
ASC_VECTOR float asc_logbf(float x);
void asc_logbf_array(const float *x, float *result, size_t count);
ASC_CONST asc_half asc_logbf_f16(asc_half x);
void asc_logbf_f16_array(const asc_half *x, asc_half *result, size_t count);
ASC_CONST asc_bfloat16 asc_logbf_bf16(asc_bfloat16 x);
void asc_logbf_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *result, size_t count);

/* Binary exponent; INT_MIN for 0 and NaN, INT_MAX for infinity. */
ASC_CONST int asc_ilogbf(float x);
void asc_ilogbf_array(const float *x, int *result, size_t count);
ASC_CONST int asc_ilogbf_f16(asc_half x);
void asc_ilogbf_f16_array(const asc_half *x, int *result, size_t count);
ASC_CONST int asc_ilogbf_bf16(asc_bfloat16 x);
void asc_ilogbf_bf16_array(const asc_bfloat16 *x, int *result, size_t count);

/* Whether x is neither infinite nor NaN. */
ASC_CONST int asc_isfinite(float x);
void asc_isfinite_array(const float *x, unsigned char *result, size_t count);
ASC_CONST int asc_isfinite_f16(asc_half x);
void asc_isfinite_f16_array(const asc_half *x, unsigned char *result, size_t count);
ASC_CONST int asc_isfinite_bf16(asc_bfloat16 x);
void asc_isfinite_bf16_array(const asc_bfloat16 *x, unsigned char *result, size_t count);

/* Whether x is NaN. */
ASC_CONST int asc_isnan(float x);
void asc_isnan_array(const float *x, unsigned char *result, size_t count);
ASC_CONST int asc_isnan_f16(asc_half x);
void asc_isnan_f16_array(const asc_half *x, unsigned char *result, size_t count);
ASC_CONST int asc_isnan_bf16(asc_bfloat16 x);
void asc_isnan_bf16_array(const asc_bfloat16 *x, unsigned char *result, size_t count);

/* Whether x is infinite. */
ASC_CONST int asc_isinf(float x);
void asc_isinf_array(const float *x, unsigned char *result, size_t count);
ASC_CONST int asc_isinf_f16(asc_half x);
void asc_isinf_f16_array(const asc_half *x, unsigned char *result, size_t count);
ASC_CONST int asc_isinf_bf16(asc_bfloat16 x);
void asc_isinf_bf16_array(const asc_bfloat16 *x, unsigned char *result, size_t count);

/* Whether the sign bit is set. */
ASC_CONST int asc_signbit(float x);
void asc_signbit_array(const float *x, unsigned char *result, size_t count);
ASC_CONST int asc_signbit_f16(asc_half x);
void asc_signbit_f16_array(const asc_half *x, unsigned char *result, size_t count);
ASC_CONST int asc_signbit_bf16(asc_bfloat16 x);
void asc_signbit_bf16_array(const asc_bfloat16 *x, unsigned char *result, size_t count);

#ifdef __cplusplus
}
#endif

#endif
