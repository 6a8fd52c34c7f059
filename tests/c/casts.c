/* The casts and the Ascend header, from C99 with no Python loaded. */
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "ascmath_ascend.h"

static int failures;

#define CHECK(condition) \
    (void)((condition) || (failures++, printf("line %d: %s\n", __LINE__, #condition)))

static void general_cast(void) {
    const double x[3] = {1 + 0x1p-11 + 0x1p-52, -1e5, 1e-300};
    asc_half y[3];
    float same[4] = {1.5f, 2.5f, -3.5f, 1e10f};
    int32_t whole[4];

    feclearexcept(FE_ALL_EXCEPT);
    CHECK(asc_cast_array(x, ASC_FLOAT64, y, ASC_FLOAT16, 3, ASC_CEIL, 1, 0) == ASC_OK);
    CHECK(y[0] == 0x3c01 && y[1] == 0xfbff && y[2] == 0x0001);
    CHECK(!fetestexcept(FE_INVALID | FE_OVERFLOW | FE_UNDERFLOW));

    fesetround(FE_DOWNWARD);
    CHECK(asc_cast_array(x, ASC_FLOAT64, y, ASC_FLOAT16, 3, ASC_NEAREST_EVEN, 0, 0) == ASC_OK);
    CHECK(y[0] == 0x3c01 && y[1] == 0xfc00 && y[2] == 0);
    CHECK(fetestexcept(FE_INVALID | FE_OVERFLOW | FE_UNDERFLOW) == FE_OVERFLOW);
    CHECK(asc_cast_array(same, ASC_FLOAT32, same, ASC_INT32, 4, ASC_NEAREST_EVEN, 0, 0) == ASC_OK);
    CHECK(fegetround() == FE_DOWNWARD && fetestexcept(FE_INVALID));
    fesetround(FE_TONEAREST);
    memcpy(whole, same, sizeof whole);
    CHECK(whole[0] == 2 && whole[1] == 2 && whole[2] == -4 && whole[3] == INT32_MAX);
}

static void refusals(void) {
    const float x[2] = {1, 2};
    float y[3] = {7, 7, 7};

    CHECK(asc_cast_array(x, (asc_type)17, y, ASC_INT32, 2, ASC_ODD, 0, 0) == ASC_BAD_TYPE);
    CHECK(asc_cast_array(x, ASC_FLOAT32, y, (asc_type)-1, 2, ASC_ODD, 0, 0) == ASC_BAD_TYPE);
    CHECK(asc_cast_array(x, ASC_FLOAT32, y, ASC_INT32, 2, (asc_rounding)7, 0, 0) == ASC_BAD_MODE);
    CHECK(asc_cast_array(NULL, ASC_FLOAT32, y, ASC_INT32, 2, ASC_ODD, 0, 0) == ASC_NULL_POINTER);
    CHECK(asc_cast_array(NULL, ASC_FLOAT32, NULL, ASC_INT32, 0, ASC_ODD, 0, 0) == ASC_OK);
    CHECK(asc_cast_array(y, ASC_FLOAT16, y, ASC_FLOAT32, 2, ASC_ODD, 0, 0) == ASC_OVERLAP);
    CHECK(asc_cast_array(y, ASC_FLOAT32, y + 1, ASC_INT32, 2, ASC_ODD, 0, 0) == ASC_OVERLAP);
    CHECK(asc_masked_array(ASC_EXP, x, NULL, y, ASC_INT32, 2, 0) == ASC_BAD_TYPE);
    CHECK(asc_masked_array(ASC_NEG, x, NULL, y, ASC_UINT32, 2, 0) == ASC_BAD_TYPE);
    CHECK(asc_masked_array((asc_operation)9, x, NULL, y, ASC_FLOAT32, 2, 0) == ASC_BAD_MODE);
    CHECK(asc_masked_array(ASC_EXP, x, NULL, y, ASC_FLOAT32, 2, 4) == ASC_BAD_MODE);
    CHECK(asc_masked_array(ASC_EXP, x, NULL, NULL, ASC_FLOAT32, 2, 0) == ASC_NULL_POINTER);
    CHECK(asc_masked_array(ASC_EXP, y, NULL, y + 1, ASC_FLOAT32, 2, 0) == ASC_OVERLAP);
    CHECK(y[0] == 7 && y[1] == 7 && y[2] == 7);
}

static void narrowing_in_place(void) {
    enum { COUNT = 3001 };
    static double values[COUNT];
    static asc_bfloat16 apart[COUNT];
    for (int i = 0; i < COUNT; i++) values[i] = i / 7.0;
    asc_cast_array(values, ASC_FLOAT64, apart, ASC_BFLOAT16, COUNT, ASC_STOCHASTIC, 0, 5);
    asc_cast_array(values, ASC_FLOAT64, values, ASC_BFLOAT16, COUNT, ASC_STOCHASTIC, 0, 5);
    CHECK(memcmp(values, apart, sizeof apart) == 0);
}

static void named_casts(void) {
    const asc_float2 pair = {65505, 65536};
    const asc_half2 halves = asc_float22half2_rz(pair);
    const asc_float2 back = asc_half22float2_rn(halves);
    const asc_float8x2 bytes = asc_float22e4m32_rn_sat(pair);

    CHECK(halves.x == 0x7bff && halves.y == 0x7c00);
    CHECK(back.x == 65504 && isinf(back.y));
    CHECK(bytes.x == 0x7e && bytes.y == 0x7e);
    CHECK(asc_float2half_rn_sat(NAN) == 0);
    CHECK(asc_half2int_rd(0xb800) == -1);
    CHECK(asc_float2float_rna(2.5f) == 3);
    CHECK(asc_int2bfloat16_rn(16842753) == 0x4b81);
}

static void masked_operations(void) {
    const float x[3] = {4, -1, 0x1p-130f};
    const uint8_t mask[3] = {255, 0, 1};
    float y[3] = {7, 7, 7};
    int8_t small[2] = {-128, -5};

    feclearexcept(FE_ALL_EXCEPT);
    CHECK(asc_masked_array(ASC_SQRT, x, mask, y, ASC_FLOAT32, 3, ASC_MERGING) == ASC_OK);
    CHECK(y[0] == 2 && y[1] == 7 && y[2] == 0x1p-65f && !fetestexcept(FE_INVALID));
    CHECK(asc_masked_array(ASC_SQRT, x, mask, y, ASC_FLOAT32, 3, ASC_ZEROING | ASC_FTZ) == ASC_OK);
    CHECK(y[0] == 2 && y[1] == 0 && y[2] == 0);
    CHECK(asc_masked_array(ASC_ABS, small, NULL, small, ASC_INT8, 2, ASC_MERGING) == ASC_OK);
    CHECK(small[0] == -128 && small[1] == 5);
}

static void expint(void) {
    asc_bfloat16 x[2] = {0x7f80, 0};
    asc_expint_bf16_array(x, x, 2);
    CHECK(x[0] == 0x7f7f && x[1] == 0xff80);
    CHECK(asc_expint(1) == asc_expif(1) && isnan(asc_expint(-1)));
    CHECK(asc_expint_f16(0x4d00) == 0x7bff);
}

static void bessel_orders(void) {
    CHECK(asc_ascend_jnf(0, 0) == 1 && isnan(asc_ascend_jnf(-1, 2)));
    CHECK(asc_ascend_jnf(3, 2) == asc_jnf(3, 2) && asc_ascend_ynf(3, 2) == asc_ynf(3, 2));
    CHECK(asc_ascend_ynf(0, 0) == -INFINITY && isnan(asc_ascend_ynf(-2, 2)));
}

int main(void) {
    general_cast();
    refusals();
    narrowing_in_place();
    named_casts();
    masked_operations();
    expint();
    bessel_orders();
    return failures;
}
