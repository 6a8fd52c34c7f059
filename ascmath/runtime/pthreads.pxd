"""POSIX threads. On Linux, zeroed storage is an initialised mutex, condition or once-flag."""

from posix.signal cimport sigset_t

cdef extern from "<pthread.h>" nogil:
    ctypedef unsigned long pthread_t
    ctypedef int pthread_once_t

    ctypedef struct pthread_mutex_t:
        pass

    ctypedef struct pthread_cond_t:
        pass

    int pthread_once(pthread_once_t *, void (*)() noexcept nogil)
    int pthread_atfork(void (*)() noexcept nogil, void (*)() noexcept nogil,
                       void (*)() noexcept nogil)
    int pthread_create(pthread_t *, void *, void *(*)(void *) noexcept nogil, void *)
    int pthread_detach(pthread_t)
    int pthread_sigmask(int, const sigset_t *, sigset_t *)
    int pthread_mutex_lock(pthread_mutex_t *)
    int pthread_mutex_unlock(pthread_mutex_t *)
    int pthread_cond_wait(pthread_cond_t *, pthread_mutex_t *)
    int pthread_cond_signal(pthread_cond_t *)

cdef extern from "<sched.h>" nogil:
    ctypedef struct cpu_set_t:
        pass

    int sched_getaffinity(int, size_t, cpu_set_t *)
    int sched_yield()
    int CPU_COUNT_S(size_t, cpu_set_t *)
