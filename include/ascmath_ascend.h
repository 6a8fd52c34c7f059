/* The names and the deliberate departures of the Huawei Ascend C device API, for checking NPU
 * kernels on a CPU. It follows that API's published behaviour; nothing has been compared with the
 * hardware. Written by `python -m builder.listings`; edit its template. */
#ifndef ASCMATH_ASCEND_H
#define ASCMATH_ASCEND_H

#include "ascmath.h"
#include "ascmath_launch.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The bits of a float8_e4m3fn, a float8_e5m2 or a hifloat8. */
typedef uint8_t asc_float8;

typedef struct asc_float2 { float x, y; } asc_float2;
typedef struct asc_half2 { asc_half x, y; } asc_half2;
typedef struct asc_bfloat162 { asc_bfloat16 x, y; } asc_bfloat162;
typedef struct asc_float8x2 { asc_float8 x, y; } asc_float8x2;

/* All take ASC_FLOAT32, ASC_FLOAT16 and ASC_BFLOAT16. */
typedef enum asc_operation ASC_ANY_INT {
    ASC_ABS,         /* these three also take signed integers, and wrap at the minimum */
    ASC_NEG,
    ASC_RELU,        /* NaN gives NaN, and -0 gives +0 */
    ASC_BITWISE_NOT, /* takes every type, as bits, and ignores ASC_FTZ */
    ASC_EXP,
    ASC_SQRT,
    ASC_LN,
    ASC_LOG = ASC_LN,
    ASC_LOG2,
    ASC_LOG10
} asc_operation;

/* Options, to be combined with `|`. */
enum {
    ASC_ZEROING = 0, /* lanes that are off become 0 */
    ASC_MERGING = 1, /* lanes that are off keep y's value */
    ASC_FTZ = 2      /* subnormal inputs and results become zeros of the same sign */
};

/* y[i] = operation(x[i]) wherever mask[i] is not 0. The other lanes raise no flag. A NULL mask
 * turns every lane on. y may be x. */
asc_status asc_masked_array(asc_operation operation, const void *x, const uint8_t *mask, void *y,
                            asc_type type, size_t n, int options);

/* The exponential integral Ei, with NaN for x < 0. In the 16-bit types a result above the largest
 * finite value, +inf included, becomes that value. */
ASC_CONST float asc_expint(float x);
void asc_expint_array(const float *x, float *y, size_t n);
ASC_CONST asc_half asc_expint_f16(asc_half x);
void asc_expint_f16_array(const asc_half *x, asc_half *y, size_t n);
ASC_CONST asc_bfloat16 asc_expint_bf16(asc_bfloat16 x);
void asc_expint_bf16_array(const asc_bfloat16 *x, asc_bfloat16 *y, size_t n);

/* asc_jnf and asc_ynf, with NaN for a negative order. */
ASC_CONST float asc_ascend_jnf(int n, float x);
ASC_CONST float asc_ascend_ynf(int n, float x);

/* Named casts: asc_SOURCE2TARGET_MODE, its _array form, and between float types the packed pair
 * asc_SOURCE22TARGET2_MODE. In an array form, y may be x if its elements are no wider.
 *
 *     rn   nearest, ties to even    rd   floor    rz   trunc
 *     rna  nearest, ties away       ru   ceil     ro   odd
 *
 * They differ from asc_cast_array in three ways. _sat saturates, and also turns NaN into 0.
 * Without _sat, a value is rounded with an unbounded exponent, and is infinite (NaN in e4m3) if
 * that exceeds the format. From a float type to itself, they round to a whole number. */
ASC_CONST float asc_float2float_rn(float x);
void asc_float2float_rn_array(const float *x, float *y, size_t n);
ASC_CONST float asc_float2float_rna(float x);
void asc_float2float_rna_array(const float *x, float *y, size_t n);
ASC_CONST float asc_float2float_rd(float x);
void asc_float2float_rd_array(const float *x, float *y, size_t n);
ASC_CONST float asc_float2float_ru(float x);
void asc_float2float_ru_array(const float *x, float *y, size_t n);
ASC_CONST float asc_float2float_rz(float x);
void asc_float2float_rz_array(const float *x, float *y, size_t n);
ASC_CONST asc_half asc_float2half_rn(float x);
void asc_float2half_rn_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rn(asc_float2 x);
ASC_CONST asc_half asc_float2half_rn_sat(float x);
void asc_float2half_rn_sat_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rn_sat(asc_float2 x);
ASC_CONST asc_half asc_float2half_rna(float x);
void asc_float2half_rna_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rna(asc_float2 x);
ASC_CONST asc_half asc_float2half_rna_sat(float x);
void asc_float2half_rna_sat_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rna_sat(asc_float2 x);
ASC_CONST asc_half asc_float2half_rd(float x);
void asc_float2half_rd_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rd(asc_float2 x);
ASC_CONST asc_half asc_float2half_rd_sat(float x);
void asc_float2half_rd_sat_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rd_sat(asc_float2 x);
ASC_CONST asc_half asc_float2half_ru(float x);
void asc_float2half_ru_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_ru(asc_float2 x);
ASC_CONST asc_half asc_float2half_ru_sat(float x);
void asc_float2half_ru_sat_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_ru_sat(asc_float2 x);
ASC_CONST asc_half asc_float2half_rz(float x);
void asc_float2half_rz_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rz(asc_float2 x);
ASC_CONST asc_half asc_float2half_rz_sat(float x);
void asc_float2half_rz_sat_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_rz_sat(asc_float2 x);
ASC_CONST asc_half asc_float2half_ro(float x);
void asc_float2half_ro_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_ro(asc_float2 x);
ASC_CONST asc_half asc_float2half_ro_sat(float x);
void asc_float2half_ro_sat_array(const float *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_float22half2_ro_sat(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rn(float x);
void asc_float2bfloat16_rn_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rn(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rn_sat(float x);
void asc_float2bfloat16_rn_sat_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rn_sat(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rna(float x);
void asc_float2bfloat16_rna_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rna(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rna_sat(float x);
void asc_float2bfloat16_rna_sat_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rna_sat(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rd(float x);
void asc_float2bfloat16_rd_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rd(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rd_sat(float x);
void asc_float2bfloat16_rd_sat_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rd_sat(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_ru(float x);
void asc_float2bfloat16_ru_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_ru(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_ru_sat(float x);
void asc_float2bfloat16_ru_sat_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_ru_sat(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rz(float x);
void asc_float2bfloat16_rz_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rz(asc_float2 x);
ASC_CONST asc_bfloat16 asc_float2bfloat16_rz_sat(float x);
void asc_float2bfloat16_rz_sat_array(const float *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_float22bfloat162_rz_sat(asc_float2 x);
ASC_CONST int asc_float2int_rn(float x);
void asc_float2int_rn_array(const float *x, int *y, size_t n);
ASC_CONST int asc_float2int_rna(float x);
void asc_float2int_rna_array(const float *x, int *y, size_t n);
ASC_CONST int asc_float2int_rd(float x);
void asc_float2int_rd_array(const float *x, int *y, size_t n);
ASC_CONST int asc_float2int_ru(float x);
void asc_float2int_ru_array(const float *x, int *y, size_t n);
ASC_CONST int asc_float2int_rz(float x);
void asc_float2int_rz_array(const float *x, int *y, size_t n);
ASC_CONST unsigned asc_float2uint_rn(float x);
void asc_float2uint_rn_array(const float *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_float2uint_rna(float x);
void asc_float2uint_rna_array(const float *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_float2uint_rd(float x);
void asc_float2uint_rd_array(const float *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_float2uint_ru(float x);
void asc_float2uint_ru_array(const float *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_float2uint_rz(float x);
void asc_float2uint_rz_array(const float *x, unsigned *y, size_t n);
ASC_CONST long long asc_float2ll_rn(float x);
void asc_float2ll_rn_array(const float *x, long long *y, size_t n);
ASC_CONST long long asc_float2ll_rna(float x);
void asc_float2ll_rna_array(const float *x, long long *y, size_t n);
ASC_CONST long long asc_float2ll_rd(float x);
void asc_float2ll_rd_array(const float *x, long long *y, size_t n);
ASC_CONST long long asc_float2ll_ru(float x);
void asc_float2ll_ru_array(const float *x, long long *y, size_t n);
ASC_CONST long long asc_float2ll_rz(float x);
void asc_float2ll_rz_array(const float *x, long long *y, size_t n);
ASC_CONST unsigned long long asc_float2ull_rn(float x);
void asc_float2ull_rn_array(const float *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_float2ull_rna(float x);
void asc_float2ull_rna_array(const float *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_float2ull_rd(float x);
void asc_float2ull_rd_array(const float *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_float2ull_ru(float x);
void asc_float2ull_ru_array(const float *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_float2ull_rz(float x);
void asc_float2ull_rz_array(const float *x, unsigned long long *y, size_t n);
ASC_CONST float asc_half2float_rn(asc_half x);
void asc_half2float_rn_array(const asc_half *x, float *y, size_t n);
ASC_CONST asc_float2 asc_half22float2_rn(asc_half2 x);
ASC_CONST float asc_half2float_rna(asc_half x);
void asc_half2float_rna_array(const asc_half *x, float *y, size_t n);
ASC_CONST asc_float2 asc_half22float2_rna(asc_half2 x);
ASC_CONST float asc_half2float_rd(asc_half x);
void asc_half2float_rd_array(const asc_half *x, float *y, size_t n);
ASC_CONST asc_float2 asc_half22float2_rd(asc_half2 x);
ASC_CONST float asc_half2float_ru(asc_half x);
void asc_half2float_ru_array(const asc_half *x, float *y, size_t n);
ASC_CONST asc_float2 asc_half22float2_ru(asc_half2 x);
ASC_CONST float asc_half2float_rz(asc_half x);
void asc_half2float_rz_array(const asc_half *x, float *y, size_t n);
ASC_CONST asc_float2 asc_half22float2_rz(asc_half2 x);
ASC_CONST asc_half asc_half2half_rn(asc_half x);
void asc_half2half_rn_array(const asc_half *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_half2half_rna(asc_half x);
void asc_half2half_rna_array(const asc_half *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_half2half_rd(asc_half x);
void asc_half2half_rd_array(const asc_half *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_half2half_ru(asc_half x);
void asc_half2half_ru_array(const asc_half *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_half2half_rz(asc_half x);
void asc_half2half_rz_array(const asc_half *x, asc_half *y, size_t n);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rn(asc_half x);
void asc_half2bfloat16_rn_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rn(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rn_sat(asc_half x);
void asc_half2bfloat16_rn_sat_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rn_sat(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rna(asc_half x);
void asc_half2bfloat16_rna_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rna(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rna_sat(asc_half x);
void asc_half2bfloat16_rna_sat_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rna_sat(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rd(asc_half x);
void asc_half2bfloat16_rd_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rd(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rd_sat(asc_half x);
void asc_half2bfloat16_rd_sat_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rd_sat(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_ru(asc_half x);
void asc_half2bfloat16_ru_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_ru(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_ru_sat(asc_half x);
void asc_half2bfloat16_ru_sat_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_ru_sat(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rz(asc_half x);
void asc_half2bfloat16_rz_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rz(asc_half2 x);
ASC_CONST asc_bfloat16 asc_half2bfloat16_rz_sat(asc_half x);
void asc_half2bfloat16_rz_sat_array(const asc_half *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat162 asc_half22bfloat162_rz_sat(asc_half2 x);
ASC_CONST int asc_half2int_rn(asc_half x);
void asc_half2int_rn_array(const asc_half *x, int *y, size_t n);
ASC_CONST int asc_half2int_rna(asc_half x);
void asc_half2int_rna_array(const asc_half *x, int *y, size_t n);
ASC_CONST int asc_half2int_rd(asc_half x);
void asc_half2int_rd_array(const asc_half *x, int *y, size_t n);
ASC_CONST int asc_half2int_ru(asc_half x);
void asc_half2int_ru_array(const asc_half *x, int *y, size_t n);
ASC_CONST int asc_half2int_rz(asc_half x);
void asc_half2int_rz_array(const asc_half *x, int *y, size_t n);
ASC_CONST unsigned asc_half2uint_rn(asc_half x);
void asc_half2uint_rn_array(const asc_half *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_half2uint_rna(asc_half x);
void asc_half2uint_rna_array(const asc_half *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_half2uint_rd(asc_half x);
void asc_half2uint_rd_array(const asc_half *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_half2uint_ru(asc_half x);
void asc_half2uint_ru_array(const asc_half *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_half2uint_rz(asc_half x);
void asc_half2uint_rz_array(const asc_half *x, unsigned *y, size_t n);
ASC_CONST long long asc_half2ll_rn(asc_half x);
void asc_half2ll_rn_array(const asc_half *x, long long *y, size_t n);
ASC_CONST long long asc_half2ll_rna(asc_half x);
void asc_half2ll_rna_array(const asc_half *x, long long *y, size_t n);
ASC_CONST long long asc_half2ll_rd(asc_half x);
void asc_half2ll_rd_array(const asc_half *x, long long *y, size_t n);
ASC_CONST long long asc_half2ll_ru(asc_half x);
void asc_half2ll_ru_array(const asc_half *x, long long *y, size_t n);
ASC_CONST long long asc_half2ll_rz(asc_half x);
void asc_half2ll_rz_array(const asc_half *x, long long *y, size_t n);
ASC_CONST unsigned long long asc_half2ull_rn(asc_half x);
void asc_half2ull_rn_array(const asc_half *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_half2ull_rna(asc_half x);
void asc_half2ull_rna_array(const asc_half *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_half2ull_rd(asc_half x);
void asc_half2ull_rd_array(const asc_half *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_half2ull_ru(asc_half x);
void asc_half2ull_ru_array(const asc_half *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_half2ull_rz(asc_half x);
void asc_half2ull_rz_array(const asc_half *x, unsigned long long *y, size_t n);
ASC_CONST float asc_bfloat162float_rn(asc_bfloat16 x);
void asc_bfloat162float_rn_array(const asc_bfloat16 *x, float *y, size_t n);
ASC_CONST asc_float2 asc_bfloat1622float2_rn(asc_bfloat162 x);
ASC_CONST float asc_bfloat162float_rna(asc_bfloat16 x);
void asc_bfloat162float_rna_array(const asc_bfloat16 *x, float *y, size_t n);
ASC_CONST asc_float2 asc_bfloat1622float2_rna(asc_bfloat162 x);
ASC_CONST float asc_bfloat162float_rd(asc_bfloat16 x);
void asc_bfloat162float_rd_array(const asc_bfloat16 *x, float *y, size_t n);
ASC_CONST asc_float2 asc_bfloat1622float2_rd(asc_bfloat162 x);
ASC_CONST float asc_bfloat162float_ru(asc_bfloat16 x);
void asc_bfloat162float_ru_array(const asc_bfloat16 *x, float *y, size_t n);
ASC_CONST asc_float2 asc_bfloat1622float2_ru(asc_bfloat162 x);
ASC_CONST float asc_bfloat162float_rz(asc_bfloat16 x);
void asc_bfloat162float_rz_array(const asc_bfloat16 *x, float *y, size_t n);
ASC_CONST asc_float2 asc_bfloat1622float2_rz(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rn(asc_bfloat16 x);
void asc_bfloat162half_rn_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rn(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rn_sat(asc_bfloat16 x);
void asc_bfloat162half_rn_sat_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rn_sat(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rna(asc_bfloat16 x);
void asc_bfloat162half_rna_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rna(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rna_sat(asc_bfloat16 x);
void asc_bfloat162half_rna_sat_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rna_sat(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rd(asc_bfloat16 x);
void asc_bfloat162half_rd_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rd(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rd_sat(asc_bfloat16 x);
void asc_bfloat162half_rd_sat_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rd_sat(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_ru(asc_bfloat16 x);
void asc_bfloat162half_ru_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_ru(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_ru_sat(asc_bfloat16 x);
void asc_bfloat162half_ru_sat_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_ru_sat(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rz(asc_bfloat16 x);
void asc_bfloat162half_rz_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rz(asc_bfloat162 x);
ASC_CONST asc_half asc_bfloat162half_rz_sat(asc_bfloat16 x);
void asc_bfloat162half_rz_sat_array(const asc_bfloat16 *x, asc_half *y, size_t n);
ASC_CONST asc_half2 asc_bfloat1622half2_rz_sat(asc_bfloat162 x);
ASC_CONST asc_bfloat16 asc_bfloat162bfloat16_rn(asc_bfloat16 x);
void asc_bfloat162bfloat16_rn_array(const asc_bfloat16 *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_bfloat162bfloat16_rna(asc_bfloat16 x);
void asc_bfloat162bfloat16_rna_array(const asc_bfloat16 *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_bfloat162bfloat16_rd(asc_bfloat16 x);
void asc_bfloat162bfloat16_rd_array(const asc_bfloat16 *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_bfloat162bfloat16_ru(asc_bfloat16 x);
void asc_bfloat162bfloat16_ru_array(const asc_bfloat16 *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_bfloat162bfloat16_rz(asc_bfloat16 x);
void asc_bfloat162bfloat16_rz_array(const asc_bfloat16 *x, asc_bfloat16 *y, size_t n);
ASC_CONST int asc_bfloat162int_rn(asc_bfloat16 x);
void asc_bfloat162int_rn_array(const asc_bfloat16 *x, int *y, size_t n);
ASC_CONST int asc_bfloat162int_rna(asc_bfloat16 x);
void asc_bfloat162int_rna_array(const asc_bfloat16 *x, int *y, size_t n);
ASC_CONST int asc_bfloat162int_rd(asc_bfloat16 x);
void asc_bfloat162int_rd_array(const asc_bfloat16 *x, int *y, size_t n);
ASC_CONST int asc_bfloat162int_ru(asc_bfloat16 x);
void asc_bfloat162int_ru_array(const asc_bfloat16 *x, int *y, size_t n);
ASC_CONST int asc_bfloat162int_rz(asc_bfloat16 x);
void asc_bfloat162int_rz_array(const asc_bfloat16 *x, int *y, size_t n);
ASC_CONST unsigned asc_bfloat162uint_rn(asc_bfloat16 x);
void asc_bfloat162uint_rn_array(const asc_bfloat16 *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_bfloat162uint_rna(asc_bfloat16 x);
void asc_bfloat162uint_rna_array(const asc_bfloat16 *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_bfloat162uint_rd(asc_bfloat16 x);
void asc_bfloat162uint_rd_array(const asc_bfloat16 *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_bfloat162uint_ru(asc_bfloat16 x);
void asc_bfloat162uint_ru_array(const asc_bfloat16 *x, unsigned *y, size_t n);
ASC_CONST unsigned asc_bfloat162uint_rz(asc_bfloat16 x);
void asc_bfloat162uint_rz_array(const asc_bfloat16 *x, unsigned *y, size_t n);
ASC_CONST long long asc_bfloat162ll_rn(asc_bfloat16 x);
void asc_bfloat162ll_rn_array(const asc_bfloat16 *x, long long *y, size_t n);
ASC_CONST long long asc_bfloat162ll_rna(asc_bfloat16 x);
void asc_bfloat162ll_rna_array(const asc_bfloat16 *x, long long *y, size_t n);
ASC_CONST long long asc_bfloat162ll_rd(asc_bfloat16 x);
void asc_bfloat162ll_rd_array(const asc_bfloat16 *x, long long *y, size_t n);
ASC_CONST long long asc_bfloat162ll_ru(asc_bfloat16 x);
void asc_bfloat162ll_ru_array(const asc_bfloat16 *x, long long *y, size_t n);
ASC_CONST long long asc_bfloat162ll_rz(asc_bfloat16 x);
void asc_bfloat162ll_rz_array(const asc_bfloat16 *x, long long *y, size_t n);
ASC_CONST unsigned long long asc_bfloat162ull_rn(asc_bfloat16 x);
void asc_bfloat162ull_rn_array(const asc_bfloat16 *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_bfloat162ull_rna(asc_bfloat16 x);
void asc_bfloat162ull_rna_array(const asc_bfloat16 *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_bfloat162ull_rd(asc_bfloat16 x);
void asc_bfloat162ull_rd_array(const asc_bfloat16 *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_bfloat162ull_ru(asc_bfloat16 x);
void asc_bfloat162ull_ru_array(const asc_bfloat16 *x, unsigned long long *y, size_t n);
ASC_CONST unsigned long long asc_bfloat162ull_rz(asc_bfloat16 x);
void asc_bfloat162ull_rz_array(const asc_bfloat16 *x, unsigned long long *y, size_t n);
ASC_CONST float asc_int2float_rn(int x);
void asc_int2float_rn_array(const int *x, float *y, size_t n);
ASC_CONST float asc_int2float_rna(int x);
void asc_int2float_rna_array(const int *x, float *y, size_t n);
ASC_CONST float asc_int2float_rd(int x);
void asc_int2float_rd_array(const int *x, float *y, size_t n);
ASC_CONST float asc_int2float_ru(int x);
void asc_int2float_ru_array(const int *x, float *y, size_t n);
ASC_CONST float asc_int2float_rz(int x);
void asc_int2float_rz_array(const int *x, float *y, size_t n);
ASC_CONST asc_half asc_int2half_rn(int x);
void asc_int2half_rn_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_rn_sat(int x);
void asc_int2half_rn_sat_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_rna(int x);
void asc_int2half_rna_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_rna_sat(int x);
void asc_int2half_rna_sat_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_rd(int x);
void asc_int2half_rd_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_rd_sat(int x);
void asc_int2half_rd_sat_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_ru(int x);
void asc_int2half_ru_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_ru_sat(int x);
void asc_int2half_ru_sat_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_rz(int x);
void asc_int2half_rz_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_int2half_rz_sat(int x);
void asc_int2half_rz_sat_array(const int *x, asc_half *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rn(int x);
void asc_int2bfloat16_rn_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rn_sat(int x);
void asc_int2bfloat16_rn_sat_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rna(int x);
void asc_int2bfloat16_rna_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rna_sat(int x);
void asc_int2bfloat16_rna_sat_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rd(int x);
void asc_int2bfloat16_rd_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rd_sat(int x);
void asc_int2bfloat16_rd_sat_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_ru(int x);
void asc_int2bfloat16_ru_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_ru_sat(int x);
void asc_int2bfloat16_ru_sat_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rz(int x);
void asc_int2bfloat16_rz_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_int2bfloat16_rz_sat(int x);
void asc_int2bfloat16_rz_sat_array(const int *x, asc_bfloat16 *y, size_t n);
ASC_CONST float asc_uint2float_rn(unsigned x);
void asc_uint2float_rn_array(const unsigned *x, float *y, size_t n);
ASC_CONST float asc_uint2float_rna(unsigned x);
void asc_uint2float_rna_array(const unsigned *x, float *y, size_t n);
ASC_CONST float asc_uint2float_rd(unsigned x);
void asc_uint2float_rd_array(const unsigned *x, float *y, size_t n);
ASC_CONST float asc_uint2float_ru(unsigned x);
void asc_uint2float_ru_array(const unsigned *x, float *y, size_t n);
ASC_CONST float asc_uint2float_rz(unsigned x);
void asc_uint2float_rz_array(const unsigned *x, float *y, size_t n);
ASC_CONST asc_half asc_uint2half_rn(unsigned x);
void asc_uint2half_rn_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_rn_sat(unsigned x);
void asc_uint2half_rn_sat_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_rna(unsigned x);
void asc_uint2half_rna_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_rna_sat(unsigned x);
void asc_uint2half_rna_sat_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_rd(unsigned x);
void asc_uint2half_rd_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_rd_sat(unsigned x);
void asc_uint2half_rd_sat_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_ru(unsigned x);
void asc_uint2half_ru_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_ru_sat(unsigned x);
void asc_uint2half_ru_sat_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_rz(unsigned x);
void asc_uint2half_rz_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_uint2half_rz_sat(unsigned x);
void asc_uint2half_rz_sat_array(const unsigned *x, asc_half *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rn(unsigned x);
void asc_uint2bfloat16_rn_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rn_sat(unsigned x);
void asc_uint2bfloat16_rn_sat_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rna(unsigned x);
void asc_uint2bfloat16_rna_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rna_sat(unsigned x);
void asc_uint2bfloat16_rna_sat_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rd(unsigned x);
void asc_uint2bfloat16_rd_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rd_sat(unsigned x);
void asc_uint2bfloat16_rd_sat_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_ru(unsigned x);
void asc_uint2bfloat16_ru_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_ru_sat(unsigned x);
void asc_uint2bfloat16_ru_sat_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rz(unsigned x);
void asc_uint2bfloat16_rz_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_uint2bfloat16_rz_sat(unsigned x);
void asc_uint2bfloat16_rz_sat_array(const unsigned *x, asc_bfloat16 *y, size_t n);
ASC_CONST float asc_ll2float_rn(long long x);
void asc_ll2float_rn_array(const long long *x, float *y, size_t n);
ASC_CONST float asc_ll2float_rna(long long x);
void asc_ll2float_rna_array(const long long *x, float *y, size_t n);
ASC_CONST float asc_ll2float_rd(long long x);
void asc_ll2float_rd_array(const long long *x, float *y, size_t n);
ASC_CONST float asc_ll2float_ru(long long x);
void asc_ll2float_ru_array(const long long *x, float *y, size_t n);
ASC_CONST float asc_ll2float_rz(long long x);
void asc_ll2float_rz_array(const long long *x, float *y, size_t n);
ASC_CONST asc_half asc_ll2half_rn(long long x);
void asc_ll2half_rn_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_rn_sat(long long x);
void asc_ll2half_rn_sat_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_rna(long long x);
void asc_ll2half_rna_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_rna_sat(long long x);
void asc_ll2half_rna_sat_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_rd(long long x);
void asc_ll2half_rd_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_rd_sat(long long x);
void asc_ll2half_rd_sat_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_ru(long long x);
void asc_ll2half_ru_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_ru_sat(long long x);
void asc_ll2half_ru_sat_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_rz(long long x);
void asc_ll2half_rz_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ll2half_rz_sat(long long x);
void asc_ll2half_rz_sat_array(const long long *x, asc_half *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rn(long long x);
void asc_ll2bfloat16_rn_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rn_sat(long long x);
void asc_ll2bfloat16_rn_sat_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rna(long long x);
void asc_ll2bfloat16_rna_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rna_sat(long long x);
void asc_ll2bfloat16_rna_sat_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rd(long long x);
void asc_ll2bfloat16_rd_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rd_sat(long long x);
void asc_ll2bfloat16_rd_sat_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_ru(long long x);
void asc_ll2bfloat16_ru_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_ru_sat(long long x);
void asc_ll2bfloat16_ru_sat_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rz(long long x);
void asc_ll2bfloat16_rz_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ll2bfloat16_rz_sat(long long x);
void asc_ll2bfloat16_rz_sat_array(const long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST float asc_ull2float_rn(unsigned long long x);
void asc_ull2float_rn_array(const unsigned long long *x, float *y, size_t n);
ASC_CONST float asc_ull2float_rna(unsigned long long x);
void asc_ull2float_rna_array(const unsigned long long *x, float *y, size_t n);
ASC_CONST float asc_ull2float_rd(unsigned long long x);
void asc_ull2float_rd_array(const unsigned long long *x, float *y, size_t n);
ASC_CONST float asc_ull2float_ru(unsigned long long x);
void asc_ull2float_ru_array(const unsigned long long *x, float *y, size_t n);
ASC_CONST float asc_ull2float_rz(unsigned long long x);
void asc_ull2float_rz_array(const unsigned long long *x, float *y, size_t n);
ASC_CONST asc_half asc_ull2half_rn(unsigned long long x);
void asc_ull2half_rn_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_rn_sat(unsigned long long x);
void asc_ull2half_rn_sat_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_rna(unsigned long long x);
void asc_ull2half_rna_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_rna_sat(unsigned long long x);
void asc_ull2half_rna_sat_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_rd(unsigned long long x);
void asc_ull2half_rd_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_rd_sat(unsigned long long x);
void asc_ull2half_rd_sat_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_ru(unsigned long long x);
void asc_ull2half_ru_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_ru_sat(unsigned long long x);
void asc_ull2half_ru_sat_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_rz(unsigned long long x);
void asc_ull2half_rz_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_half asc_ull2half_rz_sat(unsigned long long x);
void asc_ull2half_rz_sat_array(const unsigned long long *x, asc_half *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rn(unsigned long long x);
void asc_ull2bfloat16_rn_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rn_sat(unsigned long long x);
void asc_ull2bfloat16_rn_sat_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rna(unsigned long long x);
void asc_ull2bfloat16_rna_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rna_sat(unsigned long long x);
void asc_ull2bfloat16_rna_sat_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rd(unsigned long long x);
void asc_ull2bfloat16_rd_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rd_sat(unsigned long long x);
void asc_ull2bfloat16_rd_sat_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_ru(unsigned long long x);
void asc_ull2bfloat16_ru_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_ru_sat(unsigned long long x);
void asc_ull2bfloat16_ru_sat_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rz(unsigned long long x);
void asc_ull2bfloat16_rz_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_bfloat16 asc_ull2bfloat16_rz_sat(unsigned long long x);
void asc_ull2bfloat16_rz_sat_array(const unsigned long long *x, asc_bfloat16 *y, size_t n);
ASC_CONST asc_float8 asc_float2e4m3_rn(float x);
void asc_float2e4m3_rn_array(const float *x, asc_float8 *y, size_t n);
ASC_CONST asc_float8x2 asc_float22e4m32_rn(asc_float2 x);
ASC_CONST asc_float8 asc_float2e4m3_rn_sat(float x);
void asc_float2e4m3_rn_sat_array(const float *x, asc_float8 *y, size_t n);
ASC_CONST asc_float8x2 asc_float22e4m32_rn_sat(asc_float2 x);
ASC_CONST asc_float8 asc_float2e5m2_rn(float x);
void asc_float2e5m2_rn_array(const float *x, asc_float8 *y, size_t n);
ASC_CONST asc_float8x2 asc_float22e5m22_rn(asc_float2 x);
ASC_CONST asc_float8 asc_float2e5m2_rn_sat(float x);
void asc_float2e5m2_rn_sat_array(const float *x, asc_float8 *y, size_t n);
ASC_CONST asc_float8x2 asc_float22e5m22_rn_sat(asc_float2 x);
ASC_CONST asc_float8 asc_float2hif8_rna(float x);
void asc_float2hif8_rna_array(const float *x, asc_float8 *y, size_t n);
ASC_CONST asc_float8x2 asc_float22hif82_rna(asc_float2 x);
ASC_CONST asc_float8 asc_float2hif8_rna_sat(float x);
void asc_float2hif8_rna_sat_array(const float *x, asc_float8 *y, size_t n);
ASC_CONST asc_float8x2 asc_float22hif82_rna_sat(asc_float2 x);

#ifdef __cplusplus
}
#endif

#endif
