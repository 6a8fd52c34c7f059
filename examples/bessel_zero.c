/* The scalar and array forms, beside the first zero of J0.
 *
 *     cc bessel_zero.c $(python -m ascmath config --cflags --libs) -o bessel_zero
 */
#include <ascmath.h>
#include <stdio.h>

int main(void) {
    float x[3] = {2.4048252f, 2.4048254f, 2.4048257f}, y[3];
    asc_j0f_array(x, y, 3);
    printf("ascmath %s on the %s path\n", asc_version(), asc_isa());
    for (int i = 0; i < 3; i++) printf("J0(%.7f) = %.4e\n", x[i], y[i]);
    return asc_j0f(x[1]) == y[1] ? 0 : 1;
}
