/* What every_function.c does, for the casts, the masked operations and the norms of rows. */
#define _DEFAULT_SOURCE
#include "arrays.h"
#include "ascmath_ascend.h"

enum { COUNT = 1501 };

static const size_t SIZES[] = {8, 4, 2, 2, 1, 1, 1, 1, 1, 1, 2, 4, 8, 1, 2, 4, 8};
static uint64_t input[COUNT], expected[COUNT];
static unsigned char mask[COUNT];
static char *input_guard, *output_guard, *mask_guard, name[64];

/* Random bits. Half of the wide floats are brought near 1, and the wide integers shortened. */
static void fill(asc_type type) {
    for (size_t i = 0; i < COUNT; i++) {
        uint64_t word = (uint64_t)random_word() << 32;
        word |= random_word();
        if (type == ASC_FLOAT64 && i % 2) word = (word & 0x81ffffffffffffff) + 0x3f00000000000000;
        if (type == ASC_FLOAT32 && i % 2) word = (word & 0x8fffffff) + 0x38000000;
        if (type == ASC_FLOAT4_E2M1FN) word &= 15;
        if (type >= ASC_INT8 && i % 2) word >>= word % 64;
        memcpy((char *)input + i * SIZES[type], &word, SIZES[type]);
        mask[i] = random_word() % 3 > 0;
    }
}

static void *guarded(char *guard, const void *from, size_t bytes) { return memcpy(guard - bytes, from, bytes); }

static void check_cast(asc_type from, asc_type to, asc_rounding mode, int saturate) {
    sprintf(name, "cast %d %d %d %d", from, to, mode, saturate);
    CHECK(asc_cast_array(input, from, expected, to, COUNT, mode, saturate, 7) == ASC_OK, name);
    print_digest(name, expected, COUNT * SIZES[to]);
    for (size_t count = 0; count <= LONGEST_GUARDED; count++) {
        void *x = guarded(input_guard, input, count * SIZES[from]), *y = output_guard - count * SIZES[to];
        CHECK(asc_cast_array(x, from, y, to, count, mode, saturate, 7) == ASC_OK, name);
        CHECK(!memcmp(y, expected, count * SIZES[to]), name);
    }
}

static void check_masked(asc_operation operation, asc_type type, int options) {
    size_t size = SIZES[type];
    sprintf(name, "masked %d %d %d", operation, type, options);
    memset(expected, 1, sizeof expected);
    if (asc_masked_array(operation, input, mask, expected, type, COUNT, options) == ASC_BAD_TYPE) return;
    print_digest(name, expected, COUNT * size);
    for (size_t count = 0; count <= LONGEST_GUARDED; count++) {
        void *x = guarded(input_guard, input, count * size), *y = memset(output_guard - count * size, 1, count * size);
        CHECK(asc_masked_array(operation, x, guarded(mask_guard, mask, count), y, type, count, options) == ASC_OK, name);
        CHECK(!memcmp(y, expected, count * size), name);
    }
}

static void norms(asc_type type, const void *x, size_t length, void *y, size_t rows) {
    if (type == ASC_FLOAT32) (length % 2 ? asc_normf_array : asc_rnormf_array)(x, length, y, rows);
    else if (type == ASC_FLOAT16) asc_normf_f16_array(x, length, y, rows);
    else asc_rnormf_bf16_array(x, length, y, rows);
}

static void check_norms(asc_type type, size_t length) {
    size_t size = SIZES[type], rows = COUNT / (length + 1);
    sprintf(name, "norms %d %d", type, (int)length);
    norms(type, input, length, expected, rows);
    print_digest(name, expected, rows * size);
    for (size_t count = 0; count <= LONGEST_GUARDED && count * length <= 1024 && count <= rows; count++) {
        norms(type, guarded(input_guard, input, count * length * size), length, output_guard - count * size, count);
        CHECK(!memcmp(output_guard - count * size, expected, count * size), name);
    }
}

int main(void) {
    input_guard = guard_page(), output_guard = guard_page(), mask_guard = guard_page();
    printf("%s\n", asc_isa());
    for (asc_type type = ASC_FLOAT64; type <= ASC_UINT64; type++) {
        fill(type);
        for (asc_type to = ASC_FLOAT64; to <= ASC_UINT64; to++) {
            for (int mode = 0; mode < 14; mode++) check_cast(type, to, (asc_rounding)(mode / 2), mode % 2);
        }
        for (asc_operation operation = ASC_ABS; operation <= ASC_LOG10; operation++) {
            for (int options = 0; options < 4; options++) check_masked(operation, type, options);
        }
        if (type >= ASC_FLOAT32 && type <= ASC_BFLOAT16) {
            for (size_t length = 0; length <= LONGEST_GUARDED; length++) check_norms(type, length);
        }
    }
    return 0;
}
