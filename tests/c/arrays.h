/* Seeded input, guard pages and digests, for programs whose output is compared across builds. */
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "check.h"

enum { LONGEST_GUARDED = 70 };

static uint32_t random_word(void) {
    static uint64_t state;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 32);
}

/* The start of a page that may not be touched, after one that may. */
static char *guard_page(void) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED && mprotect(pages + page, page, PROT_NONE) == 0, "guard page");
    return pages + page;
}

static void print_digest(const char *name, const void *results, size_t bytes) {
    uint64_t digest = 14695981039346656037u;
    for (size_t i = 0; i < bytes; i++) digest = (digest ^ ((const unsigned char *)results)[i]) * 1099511628211u;
    printf("%s %016llx\n", name, (unsigned long long)digest);
}
