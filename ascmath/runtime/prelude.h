// Comes before each file that Cython generates for the library, and leaves Python out of it.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

// Made static, module initialisation is unused, and all that it refers to is dropped.
#undef PyMODINIT_FUNC
#define PyMODINIT_FUNC static PyObject *
extern int __pyx_module_is_main_unit __attribute__((weak));

#define CYTHON_EXTERN_C extern "C"
#define CYTHON_INLINE inline __attribute__((always_inline))

// The name of this instruction set's copy of a function.
#define PER_ISA(name) NAME_FOR(name, ISA)
#define NAME_FOR(name, isa) JOINED(name, isa)
#define JOINED(name, isa) name##_##isa

// Declares every copy, and the array name_by_isa. The build defines FOR_EACH_ISA.
#define DECLARE_PER_ISA(Type, name) \
    FOR_EACH_ISA(DECLARE_COPY, Type, name) \
    static Type *const name##_by_isa[] = {FOR_EACH_ISA(LIST_COPY, Type, name)};
#define DECLARE_COPY(isa, Type, name) extern "C" Type name##_##isa;
#define LIST_COPY(isa, Type, name) name##_##isa,
