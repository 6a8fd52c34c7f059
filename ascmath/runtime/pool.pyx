"""The thread pool. Workers sleep between calls, and serve one caller at a time.

The caller works too, and takes chunks from the same counter, so a worker that wakes late or
could not be created costs nothing but its share.
"""

from libc cimport errno
from libc.string cimport memset
from posix.signal cimport SIG_SETMASK, sigfillset, sigset_t
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec

from ascmath.runtime cimport (
    Task,
    enter_default_environment,
    fetch_and_add,
    get_num_threads,
    read_shared,
)
from ascmath.runtime.pthreads cimport (
    pthread_atfork,
    pthread_cond_signal,
    pthread_cond_t,
    pthread_cond_wait,
    pthread_create,
    pthread_detach,
    pthread_mutex_lock,
    pthread_mutex_t,
    pthread_mutex_unlock,
    pthread_once,
    pthread_once_t,
    pthread_sigmask,
    pthread_t,
    sched_yield,
)

cdef enum:
    # In nanoseconds. Waking a thread takes some tens of microseconds, so each must get more.
    LEAST_SHARE = 60_000
    SHORTEST_CHUNK = 10_000
    LONGEST_SPIN = 100_000

ctypedef struct Work:
    Task task
    const void *context
    size_t next
    size_t count
    size_t chunk
    int threads
    int flags

ctypedef struct Pool:
    pthread_mutex_t lock
    pthread_cond_t has_seats
    pthread_cond_t has_finished
    Work *work  # NULL while the pool is free
    int workers
    int seats  # how many more workers may join
    int working

cdef Pool pool
cdef pthread_once_t once


cdef long long now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec * 1_000_000_000LL + time.tv_nsec


cdef int take_chunks(Work *work) noexcept nogil:
    """Long runs first, which stream and fault in pages apart; short ones last, to end together."""
    cdef size_t start, length
    cdef int flags = 0
    while True:
        start = min(read_shared(&work.next), work.count)
        length = ((work.count - start) // (4 * work.threads * work.chunk) + 1) * work.chunk
        start = fetch_and_add(&work.next, length)
        if start >= work.count:
            return flags
        flags |= work.task(work.context, start, min(start + length, work.count))


cdef void *serve(void *_argument) noexcept nogil:
    cdef Work *work
    cdef int flags
    enter_default_environment()
    pthread_mutex_lock(&pool.lock)
    while True:
        while pool.seats == 0:
            pthread_cond_wait(&pool.has_seats, &pool.lock)
        pool.seats -= 1
        fetch_and_add(&pool.working, 1)
        work = pool.work
        pthread_mutex_unlock(&pool.lock)
        flags = take_chunks(work)
        pthread_mutex_lock(&pool.lock)
        work.flags |= flags
        if fetch_and_add(&pool.working, -1) == 1:
            pthread_cond_signal(&pool.has_finished)


cdef void forget_workers() noexcept nogil:
    """A forked child has none of its parent's threads, whatever they held."""
    memset(&pool, 0, sizeof(pool))


cdef void watch_forks() noexcept nogil:
    pthread_atfork(NULL, NULL, forget_workers)


cdef void hire(int wanted) noexcept nogil:
    """Workers block all signals, which are the program's to handle."""
    cdef sigset_t every_signal, saved_signals
    cdef pthread_t thread
    cdef int saved_errno = errno.errno
    sigfillset(&every_signal)
    pthread_sigmask(SIG_SETMASK, &every_signal, &saved_signals)
    while pool.workers < wanted and pthread_create(&thread, NULL, serve, NULL) == 0:
        pthread_detach(thread)
        pool.workers += 1
    pthread_sigmask(SIG_SETMASK, &saved_signals, NULL)
    errno.errno = saved_errno


cdef bint offer(Work *work) noexcept nogil:
    """False if the pool is taken."""
    cdef int _seat
    pthread_once(&once, watch_forks)
    pthread_mutex_lock(&pool.lock)
    cdef bint is_free = pool.work == NULL
    if is_free:
        if pool.workers < work.threads - 1:
            hire(work.threads - 1)
        pool.work = work
        pool.seats = work.threads - 1
    pthread_mutex_unlock(&pool.lock)
    if is_free:
        for _seat in range(work.threads - 1):
            pthread_cond_signal(&pool.has_seats)
    return is_free


cdef void wait_for_workers() noexcept nogil:
    """Their last chunks are short, and falling asleep would take longer."""
    cdef long long deadline = now() + LONGEST_SPIN
    while read_shared(&pool.working) and now() < deadline:
        sched_yield()
    pthread_mutex_lock(&pool.lock)
    pool.seats = 0
    while pool.working:
        pthread_cond_wait(&pool.has_finished, &pool.lock)
    pool.work = NULL
    pthread_mutex_unlock(&pool.lock)


cdef int share_out(Work *work, size_t shares) noexcept nogil:
    work.threads = min(shares, <size_t>get_num_threads())
    if work.threads == 1 or not offer(work):
        return work.task(work.context, work.next, work.count)
    cdef int flags = take_chunks(work)
    wait_for_workers()
    return flags | work.flags


cdef public int asc_internal_spread(Task task, const void *context, size_t count) noexcept nogil:
    cdef Work work = Work(task, context, 0, count, 1, 1, 0)
    return share_out(&work, count)


cdef public int asc_internal_parallel(
    Task task, const void *context, size_t count, size_t grain
) noexcept nogil:
    """Each probe is longer than the last, since an array may start with cheap elements."""
    cdef Work work = Work(task, context, 0, count, grain, 1, 0)
    cdef size_t grains = 1, grain_time, grains_left, shares
    cdef long long started = now(), finished
    cdef int flags = 0
    while count - work.next > 2 * grains * grain:
        flags |= task(context, work.next, work.next + grains * grain)
        work.next += grains * grain
        finished = now()
        grain_time = (finished - started) // grains + 1
        grains_left = (count - work.next) // grain
        shares = min(grains_left, grains_left * grain_time // LEAST_SHARE)
        if shares > 1:
            work.chunk *= SHORTEST_CHUNK // grain_time + 1
            return flags | share_out(&work, shares)
        started = finished
        grains *= 8
    return flags | task(context, work.next, count)
