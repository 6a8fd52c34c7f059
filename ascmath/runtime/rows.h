// The arguments of normf and rnormf. rows.pxd describes the method.
#pragma once

#include <cstddef>

// Rows shorter than INTERLEAVED are summed from left to right, others as that many running sums.
enum { INTERLEAVED = 16, MOST_ROWS = 256 };

struct Rows {
    const char *x;
    char *result;
    size_t count, length;
    ptrdiff_t x_stride, result_stride, step;  // in bytes; `step` is along a row
    int x_type, result_type;
    bool reciprocal;
};

// Fills or reads `sums` for at most MOST_ROWS rows, and returns flags.
typedef int RowStage(const Rows *rows, double *sums);

extern "C" void asc_internal_row_norms(const Rows *rows);
