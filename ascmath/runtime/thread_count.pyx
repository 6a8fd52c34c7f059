"""How many threads a call may use."""

from libc cimport errno
from libc.stdio cimport fprintf, stderr
from libc.stdlib cimport getenv, strtol

from ascmath.runtime cimport read_shared, write_shared
from ascmath.runtime.pthreads cimport (
    CPU_COUNT_S,
    cpu_set_t,
    pthread_once,
    pthread_once_t,
    sched_getaffinity,
)

cdef enum:
    MOST_THREADS = 1024

cdef pthread_once_t once
cdef int requested  # 0: as many as the process has CPUs


cdef int count_in(const char *text) noexcept nogil:
    """The positive number that the text gives, or 0. OpenMP's may be the first of a list."""
    cdef char *rest
    cdef long count = strtol(text, &rest, 10)
    while rest[0] == c" ":
        rest += 1
    if count < 1 or rest[0] not in (0, c","):
        return 0
    return min(count, MOST_THREADS)


cdef void read_environment() noexcept nogil:
    global requested
    cdef int saved_errno = errno.errno
    cdef const char *text = getenv("ASCMATH_NUM_THREADS")
    if text != NULL and text[0] != 0:
        requested = count_in(text)
        if requested == 0:
            fprintf(stderr, "ascmath: ignoring ASCMATH_NUM_THREADS=%s: not a positive integer\n",
                    text)
    text = getenv("OMP_NUM_THREADS")
    if requested == 0 and text != NULL:
        requested = count_in(text)
    errno.errno = saved_errno


cdef public int asc_get_num_threads() noexcept nogil:
    cdef cpu_set_t allowed[8]  # the most CPUs that Linux supports
    pthread_once(&once, read_environment)
    cdef int count = read_shared(&requested)
    if count:
        return count
    if sched_getaffinity(0, sizeof(allowed), allowed) != 0:
        return 1
    return min(CPU_COUNT_S(sizeof(allowed), allowed), MOST_THREADS)


cdef public int asc_set_num_threads(int count) noexcept nogil:
    if not 1 <= count <= MOST_THREADS:
        return -1
    pthread_once(&once, read_environment)
    write_shared(&requested, count)
    return 0
