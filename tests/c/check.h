#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition, what) \
    do { \
        if (!(condition)) { \
            fprintf(stderr, "%s: failed at line %d: %s\n", what, __LINE__, #condition); \
            exit(1); \
        } \
    } while (0)
