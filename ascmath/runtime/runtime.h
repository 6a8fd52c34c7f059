// What the library's own files and the Python modules call. __init__.pxd documents it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "ascmath/lanes/processor.hpp"

enum { MAX_OPERANDS = 5, MAX_LANES = 64, MAX_ISAS = 3, BLOCK = 512 };
enum ElementType { FLOAT32, INT32, BOOL, FLOAT16, BFLOAT16, FLOAT64, INT64, UINT64 };

typedef int LoopFunction(char **operands, size_t count, size_t first_index, const void *parameters);
typedef LoopFunction *Loop;
typedef int TaskFunction(const void *context, size_t start, size_t stop);
typedef TaskFunction *Task;

struct Job {
    Loop loop;
    const void *parameters;
    int lanes, inputs, outputs;
    uint8_t sizes[MAX_OPERANDS];
};

struct KernelLoops { int lanes; Loop float32, float64, float16, bfloat16; };
struct InputList { size_t count; const uint16_t *inputs; };
struct Table { uint16_t results[1 << 16]; int zero_flags, other_flags; };
struct Function {
    const char *name;
    int inputs, outputs;
    bool takes_order, keeps_nan_bits;
    KernelLoops loops[MAX_ISAS];
    InputList misrounded[2][2];
    Table **tables;
};
struct Evaluation { const Function *function; const uint8_t *types; Loop loop; const Table *table; };

extern "C" {
extern const Function asc_internal_functions[];
int asc_internal_active_isa(void);
__attribute__((visibility("hidden"))) extern int chosen_isa_plus_one;
const char *asc_internal_available_isa(int rank);
int asc_internal_parallel(Task task, const void *context, size_t count, size_t grain);
int asc_internal_spread(Task task, const void *context, size_t count);
int asc_internal_apply(const Job *job, char **operands, const ptrdiff_t *strides, size_t count);
int asc_internal_evaluate(const Function *function, const uint8_t *types, char **operands,
                          const ptrdiff_t *strides, size_t count);
const char *asc_isa(void);
const char *asc_version(void);
int asc_get_num_threads(void);
int asc_set_num_threads(int count);
}

// A template, because Cython cannot pass a memory order to the type-generic built-ins.
template <class T> static inline T read_shared(const T *at) { return __atomic_load_n(at, __ATOMIC_ACQUIRE); }
template <class T, class V> static inline void write_shared(T *at, V value) { __atomic_store_n(at, value, __ATOMIC_RELEASE); }
template <class T, class V> static inline T fetch_and_add(T *at, V value) { return __atomic_fetch_add(at, value, __ATOMIC_ACQ_REL); }
template <class T> static inline bool publish_once(T **at, T *value) { return __sync_bool_compare_and_swap(at, nullptr, value); }

// For the library's own files: without a call, once the path is chosen.
static inline int active_isa() {
    int chosen = read_shared(&chosen_isa_plus_one);
    return __builtin_expect(chosen, 1) ? chosen - 1 : asc_internal_active_isa();
}

// BLOCK elements of any type. The extra line keeps neighbours from sharing cache sets.
struct Buffer { alignas(64) char bytes[BLOCK * 8 + 64]; };
