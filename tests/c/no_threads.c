/* Stands in for a system that is out of threads: the work must still get done. */
#include <errno.h>
#include <string.h>

#include "ascmath.h"
#include "check.h"

enum { COUNT = 2000000 };

static float x[COUNT], expected[COUNT], y[COUNT];
static int refusals;

int pthread_create(void) {
    refusals++;
    return errno = EAGAIN;
}

int main(void) {
    for (int i = 0; i < COUNT; i++) x[i] = (float)i / 1024;
    asc_set_num_threads(1);
    asc_j0f_array(x, expected, COUNT);
    asc_set_num_threads(4);
    errno = 0;
    asc_j0f_array(x, y, COUNT);
    CHECK(refusals > 0 && errno == 0 && !memcmp(y, expected, sizeof y), "serial work");
    puts("ok");
    return 0;
}
