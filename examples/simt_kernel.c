/* A SIMT-style kernel on the CPU: SiLU of a float tensor, stored as saturated float16.
 *
 *     cc simt_kernel.c $(python -m ascmath config --cflags --libs) -o simt_kernel
 */
#include <ascmath_ascend.h>
#include <stdio.h>

enum { COUNT = 1000, THREADS_IN_BLOCK = 128 };

struct tensors {
    float x[COUNT];
    asc_half y[COUNT];
};

static void silu_kernel(const asc_thread *thread, void *argument) {
    struct tensors *tensors = (struct tensors *)argument;
    unsigned i = thread->block_idx.x * thread->block_dim.x + thread->thread_idx.x;
    if (i < COUNT) tensors->y[i] = asc_float2half_rn_sat(asc_siluf(tensors->x[i]));
}

int main(void) {
    static struct tensors tensors;
    asc_dim3 grid = {(COUNT + THREADS_IN_BLOCK - 1) / THREADS_IN_BLOCK, 1, 1};
    asc_dim3 block = {THREADS_IN_BLOCK, 1, 1};
    for (int i = 0; i < COUNT; i++) tensors.x[i] = (float)(i * i) / 9;
    if (asc_launch(grid, block, silu_kernel, &tensors) != 0) return 1;
    for (int i = 3; i < COUNT; i += 498) {
        printf("silu(%g) = %g\n", tensors.x[i], asc_half2float_rn(tensors.y[i]));
    }
    return 0;
}
