/* Array results must not depend on the caller's modes, which must survive the call. */
#include <fenv.h>
#include <string.h>

#include "ascmath.h"
#include "check.h"

enum { COUNT = 1000003 };

static float x[COUNT], expected[3][COUNT], results[3][COUNT];

#if defined(__x86_64__)
static unsigned long control(void) { return __builtin_ia32_stmxcsr() & ~0x3fu; }
static void flush_to_zero(void) { __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040); }
#elif defined(__aarch64__)
static unsigned long control(void) {
    unsigned long fpcr;
    __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
    return fpcr;
}
static void flush_to_zero(void) { __asm__ volatile("msr fpcr, %0" : : "r"(control() | 1ul << 24)); }
#else
static unsigned long control(void) { return (unsigned long)fegetround(); }
static void flush_to_zero(void) {}
#endif

static void compute(float y[3][COUNT]) {
    unsigned long before = control();
    asc_expf_array(x, y[0], COUNT);
    asc_j1f_array(x, y[1], COUNT);
    asc_rintf_array(x, y[2], COUNT);
    CHECK(control() == before, "control bits");
}

int main(void) {
    static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
    fenv_t initial;
    fegetenv(&initial);
    for (uint32_t i = 0; i < COUNT; i++) memcpy(x + i, &(uint32_t){i * 4294u}, 4);
    asc_set_num_threads(1);
    compute(expected);
    asc_set_num_threads(2);
    for (int i = 0; i < 4; i++) {
        fesetenv(&initial);
        fesetround(modes[i]);
        if (i % 2) flush_to_zero();
        compute(results);
        CHECK(!memcmp(results, expected, sizeof results), "results");
    }
    feclearexcept(FE_ALL_EXCEPT);
    feraiseexcept(FE_DIVBYZERO);
    asc_sinf_array(x + COUNT / 4, results[0], 1000);
    CHECK(fetestexcept(FE_ALL_EXCEPT & ~FE_INEXACT) == FE_DIVBYZERO, "an earlier flag stays");
    puts("ok");
    return 0;
}
