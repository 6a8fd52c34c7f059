/* Calls every function in every form. Scalar loops must match the array forms, and so must short
 * arrays that end at a guard page. Prints a digest of each function's results, to compare builds. */
#define _DEFAULT_SOURCE
#include <errno.h>

#include "arrays.h"
#include "ascmath.h"

enum { COUNT = 3001, OPERANDS = 5 };

struct entry {
    const char *name;
    const char *types;
    int inputs;
    double everyday[4][2];
    void (*each)(void **operands, size_t count);
    void (*whole)(void **operands, size_t count);
};
#include "entries.h"

static uint64_t arrays[OPERANDS][COUNT], others[OPERANDS][COUNT];
static char *guards[OPERANDS];
static int failed;

static size_t size_of(char type) { return type == 'l' ? 8 : type == '?' ? 1 : type == 'h' || type == 'b' ? 2 : 4; }

/* Mostly everyday values, made by exact arithmetic so that every machine gets the same. */
static void fill(void *array, char type, const double range[2]) {
    static const uint32_t special[] = {0, 0x80000000, 0x7f800000, 0xff800000, 0xffc00001, 0x3f800000, 1};
    for (size_t i = 0; i < COUNT; i++) {
        long low = (long)(range[0] * 1024), span = (long)(range[1] * 1024) - low;
        float value = (float)((double)(low * 4096 + span * (random_word() >> 20)) / (1024 * 4096));
        uint32_t word = random_word();
        if (word % 32 == 0) word = special[random_word() % 7];
        else if (word % 4 || i < COUNT / 4) memcpy(&word, &value, 4);
        else word = random_word();
        if (type == 'i') ((int *)array)[i] = (int)value;
        else if (type == 'l') ((long *)array)[i] = i % 9 ? (long)value : (long)word * 1024;
        else if (type == 'f') memcpy((float *)array + i, &word, 4);
        else ((uint16_t *)array)[i] = (uint16_t)(word >> 16);
    }
}

static unsigned long long element(const void *array, char type, size_t index) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)array + index * size_of(type), size_of(type));
    return bits;
}

/* `results` must equal the whole array's output from `first` on. */
static void compare(const struct entry *entry, int output, const void *results, size_t first) {
    for (size_t i = first; i < COUNT; i++) {
        unsigned long long expected = element(arrays[output], entry->types[output], i);
        unsigned long long actual = element(results, entry->types[output], i - first);
        if (actual == expected) continue;
        fprintf(stderr, "%s gives %llx, but %llx in a long array, for", entry->name, actual, expected);
        for (int k = 0; k < entry->inputs; k++) fprintf(stderr, " %llx", element(arrays[k], entry->types[k], i));
        fputs("\n", stderr);
        failed = 1;
        return;
    }
}

static void check_entry(const struct entry *entry) {
    int operands = (int)strlen(entry->types);
    void *whole[OPERANDS], *other[OPERANDS];
    for (int k = 0; k < operands; k++) {
        if (k < entry->inputs) fill(arrays[k], entry->types[k], entry->everyday[k]);
        whole[k] = arrays[k];
        other[k] = k < entry->inputs ? arrays[k] : others[k];
    }
    errno = 0;
    entry->whole(whole, COUNT);
    entry->each(other, COUNT);
    CHECK(errno == 0, entry->name);
    for (int k = entry->inputs; k < operands; k++) {
        compare(entry, k, other[k], 0);
        print_digest(entry->name, whole[k], COUNT * size_of(entry->types[k]));
    }
    for (size_t count = 0; count <= LONGEST_GUARDED; count++) {
        for (int k = 0; k < operands; k++) {
            size_t size = size_of(entry->types[k]);
            other[k] = guards[k] - count * size;
            if (k < entry->inputs) memcpy(other[k], (char *)arrays[k] + (COUNT - count) * size, count * size);
        }
        if (count % 2 && entry->types[0] == entry->types[entry->inputs]) other[entry->inputs] = other[0];
        entry->whole(other, count);
        for (int k = entry->inputs; k < operands; k++) compare(entry, k, other[k], COUNT - count);
    }
}

int main(void) {
    for (int k = 0; k < OPERANDS; k++) guards[k] = guard_page();
    printf("%s\n", asc_isa());
    for (size_t i = 0; i < sizeof ENTRIES / sizeof *ENTRIES; i++) check_entry(&ENTRIES[i]);
    return failed;
}
