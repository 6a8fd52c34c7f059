// What the processor can run, and its floating-point control and status bits.
#pragma once

#include <cstdint>

enum Flag { INVALID = 1, DIVIDE = 2, OVERFLOW = 4, UNDERFLOW = 8 };

#if defined(__x86_64__)
#include <cpuid.h>

static inline bool runs_avx2() {
    unsigned a, b, c, d;
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __get_cpuid(1, &a, &b, &c, &d) && (c & bit_F16C);
}
static inline bool runs_avx512() {
    return runs_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
}

struct Environment { unsigned mxcsr; };
constexpr unsigned DEFAULT_CONTROL = 0x1f80, STATUS = 0x3f;

static inline Environment enter_default_environment() {
    Environment saved = {__builtin_ia32_stmxcsr()};
    if ((saved.mxcsr & ~STATUS) != DEFAULT_CONTROL) __builtin_ia32_ldmxcsr(DEFAULT_CONTROL);
    return saved;
}
static inline void restore_environment(Environment saved, int flags) {
    __builtin_ia32_ldmxcsr(saved.mxcsr | (flags & INVALID) | (flags & ~INVALID) << 1);
}

#elif defined(__aarch64__)

static inline bool runs_neon() { return true; }

struct Environment { uint64_t control, status; };

static inline Environment enter_default_environment() {
    Environment saved;
    asm volatile("mrs %0, fpcr\n\tmrs %1, fpsr" : "=r"(saved.control), "=r"(saved.status));
    if (saved.control) asm volatile("msr fpcr, xzr");
    return saved;
}
static inline void restore_environment(Environment saved, int flags) {
    if (saved.control) asm volatile("msr fpcr, %0" : : "r"(saved.control));
    asm volatile("msr fpsr, %0" : : "r"(saved.status | flags));
}

#else
#include <fenv.h>

struct Environment { fenv_t state; };

static inline Environment enter_default_environment() {
    Environment saved;
    fegetenv(&saved.state);
    fesetenv(FE_DFL_ENV);
    return saved;
}
static inline void restore_environment(Environment saved, int flags) {
    fesetenv(&saved.state);
    feraiseexcept((flags & INVALID ? FE_INVALID : 0) | (flags & DIVIDE ? FE_DIVBYZERO : 0) |
                  (flags & OVERFLOW ? FE_OVERFLOW : 0) | (flags & UNDERFLOW ? FE_UNDERFLOW : 0));
}
#endif

static inline bool runs_scalar() { return true; }
