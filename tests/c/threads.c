/* Several callers share the pool, and a launch covers its grid exactly once. */
#define _DEFAULT_SOURCE
#include <fenv.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "ascmath.h"
#include "ascmath_launch.h"
#include "check.h"

enum { COUNT = 600001, CALLERS = 4, BLOCKS = 5 * 3 * 2, BLOCK_SIZE = 4 * 2 * 3 };

static float x[COUNT], expected[COUNT], results[CALLERS][COUNT];
static int visits[BLOCKS][BLOCK_SIZE];
static pthread_t runners[BLOCKS];

static void *call_repeatedly(void *y) {
    for (int round = 0; round < 5; round++) {
        memset(y, 0, sizeof expected);
        feclearexcept(FE_ALL_EXCEPT);
        asc_y0f_array(x, y, COUNT);
        CHECK(fetestexcept(FE_ALL_EXCEPT & ~FE_INEXACT) == FE_DIVBYZERO, "flags");
        CHECK(!memcmp(y, expected, sizeof expected), "results");
    }
    return NULL;
}

static unsigned flat(asc_dim3 index, asc_dim3 size) { return (index.z * size.y + index.y) * size.x + index.x; }

static void visit(const asc_thread *thread, void *argument) {
    unsigned block = flat(thread->block_idx, thread->grid_dim);
    unsigned place = flat(thread->thread_idx, thread->block_dim);
    CHECK(thread->warp_size == 32 && argument == visits, "launch");
    CHECK(place == 0 || visits[block][place - 1] == 1, "order within a block");
    visits[block][place]++;
    runners[block] = pthread_self();
    if (place == 0) usleep(5000);
    if (place == 0 && block == 7) call_repeatedly(results[0]);
}

static void check_launch(void) {
    asc_dim3 grid = {5, 3, 2}, block = {4, 2, 3}, empty = {4, 0, 1}, vast = {~0u, ~0u, ~0u};
    int spread = 0;
    CHECK(asc_launch(grid, block, NULL, NULL) == -1 && asc_launch(vast, block, visit, visits) == -1, "refusal");
    CHECK(asc_launch(empty, block, visit, visits) == 0 && asc_launch(grid, empty, visit, visits) == 0, "empty");
    CHECK(asc_launch(grid, block, visit, visits) == 0, "launch");
    for (int b = 0; b < BLOCKS; b++) {
        spread |= !pthread_equal(runners[b], runners[0]);
        for (int t = 0; t < BLOCK_SIZE; t++) CHECK(visits[b][t] == 1, "coverage");
    }
    CHECK(spread, "several threads");
}

int main(void) {
    pthread_t callers[CALLERS];
    for (int i = 0; i < COUNT; i++) x[i] = (float)(COUNT - 1 - i) / 1024;
    CHECK(asc_set_num_threads(0) == -1 && asc_set_num_threads(1) == 0, "thread count");
    asc_y0f_array(x, expected, COUNT);
    CHECK(asc_set_num_threads(3) == 0 && asc_get_num_threads() == 3, "thread count");
    for (int i = 0; i < CALLERS; i++) CHECK(!pthread_create(&callers[i], NULL, call_repeatedly, results[i]), "caller");
    for (int i = 0; i < CALLERS; i++) pthread_join(callers[i], NULL);
    check_launch();
    puts("ok");
    return 0;
}
