/* Runs a SIMT-style kernel on the CPU. ascmath_ascend.h includes this. */
#ifndef ASCMATH_LAUNCH_H
#define ASCMATH_LAUNCH_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct asc_dim3 {
    unsigned x, y, z;
} asc_dim3;

/* Where one thread of the grid is. */
typedef struct asc_thread {
    asc_dim3 thread_idx; /* within its block */
    asc_dim3 block_dim;  /* the block's size */
    asc_dim3 block_idx;  /* within the grid */
    asc_dim3 grid_dim;   /* the number of blocks */
    unsigned warp_size;  /* 32 */
} asc_thread;

typedef void (*asc_kernel)(const asc_thread *thread, void *argument);

/* Calls the kernel once for each thread of each block, and returns when all have finished.
 *
 * Blocks are spread over the CPU's threads, in any order. Those of one block run one after
 * another, x fastest, so there are no barriers. The kernel runs under the default floating-point
 * modes, may call any asc_ function, and must return normally.
 *
 * Returns 0, or -1 with nothing run if the kernel is NULL or the grid has 2^62 blocks or more. */
int asc_launch(asc_dim3 grid_dim, asc_dim3 block_dim, asc_kernel kernel, void *argument);

#ifdef __cplusplus
}
#endif

#endif
