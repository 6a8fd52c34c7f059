"""asc_launch: a grid of blocks of device threads, on the pool."""

from ascmath.runtime cimport Environment, enter_default_environment, restore_environment, spread

cdef extern from "ascmath_launch.h":
    ctypedef struct asc_dim3:
        unsigned x, y, z

    ctypedef struct asc_thread:
        asc_dim3 thread_idx, block_dim, block_idx, grid_dim
        unsigned warp_size

    ctypedef void (*asc_kernel)(const asc_thread *thread, void *argument) noexcept nogil

cdef enum:
    WARP_SIZE = 32

ctypedef struct Launch:
    asc_dim3 grid
    asc_dim3 block
    asc_kernel kernel
    void *argument


cdef int run_blocks(const void *context, size_t start, size_t stop) noexcept nogil:
    cdef const Launch *launch = <const Launch *>context
    cdef asc_thread thread
    cdef size_t block, row
    cdef unsigned x, y, z
    thread.block_dim = launch.block
    thread.grid_dim = launch.grid
    thread.warp_size = WARP_SIZE
    for block in range(start, stop):
        row = block // launch.grid.x
        thread.block_idx = asc_dim3(
            block % launch.grid.x, row % launch.grid.y, row // launch.grid.y
        )
        for z in range(launch.block.z):
            for y in range(launch.block.y):
                for x in range(launch.block.x):
                    thread.thread_idx = asc_dim3(x, y, z)
                    launch.kernel(&thread, launch.argument)
    return 0


cdef public int asc_launch(
    asc_dim3 grid, asc_dim3 block, asc_kernel kernel, void *argument
) noexcept nogil:
    cdef Launch launch = Launch(grid, block, kernel, argument)
    cdef Environment saved
    if kernel == NULL or <double>grid.x * grid.y * grid.z >= 2.0 ** 62:
        return -1
    if grid.x and grid.y and grid.z and block.x and block.y and block.z:
        saved = enter_default_environment()
        spread(run_blocks, &launch, <size_t>grid.x * grid.y * grid.z)
        restore_environment(saved, 0)
    return 0
