"""Chooses the instruction set, once, at the first call that needs it."""

from libc cimport errno
from libc.stdio cimport fprintf, fputs, stderr
from libc.stdlib cimport getenv
from libc.string cimport strcmp

from ascmath.runtime cimport read_shared, write_shared
from ascmath.runtime.pthreads cimport pthread_once, pthread_once_t

cdef extern from * nogil:
    """
    struct Path { const char *name; bool (*runs)(); };
    #define LIST_PATH(isa, ...) {#isa, runs_##isa},
    static const Path PATHS[] = {FOR_EACH_ISA(LIST_PATH, ) {}};
    """
    ctypedef struct Path:
        const char *name
        bint (*runs)() noexcept nogil

    const Path PATHS[]  # slowest first, so a processor runs some prefix of them
    const char *VERSION

cdef pthread_once_t once
# Scalar and vector-ABI calls read this directly, and take the portable path while it is 0.
cdef public int chosen_isa_plus_one


cdef public const char *asc_internal_available_isa(int rank) noexcept nogil:
    if PATHS[rank].name != NULL and PATHS[rank].runs():
        return PATHS[rank].name
    return NULL


cdef void choose() noexcept nogil:
    cdef const char *request = getenv("ASCMATH_ISA")
    cdef int available = 0, chosen = -1, rank, saved_errno = errno.errno
    while asc_internal_available_isa(available) != NULL:
        if request != NULL and strcmp(request, PATHS[available].name) == 0:
            chosen = available
        available += 1
    if chosen < 0:
        chosen = available - 1
        if request != NULL and request[0] != 0:
            fprintf(stderr, "ascmath: ASCMATH_ISA=%s is not one of", request)
            for rank in range(available):
                fputs(", " if rank else " ", stderr)
                fputs(PATHS[rank].name, stderr)
            fprintf(stderr, "; using %s\n", PATHS[chosen].name)
            errno.errno = saved_errno
    write_shared(&chosen_isa_plus_one, chosen + 1)


cdef public int asc_internal_active_isa() noexcept nogil:
    if read_shared(&chosen_isa_plus_one) == 0:
        pthread_once(&once, choose)
    return chosen_isa_plus_one - 1


cdef public const char *asc_isa() noexcept nogil:
    return PATHS[asc_internal_active_isa()].name


cdef public const char *asc_version() noexcept nogil:
    return VERSION
