/* Logs each change to the tables of a C or C++ program. `boards.rs` reads the log. It includes as
 * little as it can, since any name may clash with the program's. */
#include <stdio.h>

enum { DOLLIGI_SIDE = 18, DOLLIGI_MOST_TABLES = 256 };

typedef struct {
    int lengths[DOLLIGI_SIDE];
    long long cells[DOLLIGI_SIDE][DOLLIGI_SIDE];
} dolligi_table;

static dolligi_table dolligi_tables[DOLLIGI_MOST_TABLES], dolligi_draft;

static inline void dolligi_add(int row, long long value) {
    dolligi_draft.cells[row][dolligi_draft.lengths[row]++] = value;
}

/* Logs the draft as the table with this number, if that has changed, and empties the draft. */
static inline void dolligi_finish(int line, int number, const char *key) {
    static FILE *file;
    if (!file) file = fopen("dolligi-trace.log", "w");
    dolligi_table *known = &dolligi_tables[number % DOLLIGI_MOST_TABLES];
    if (__builtin_memcmp(known, &dolligi_draft, sizeof dolligi_draft)) {
        *known = dolligi_draft;
        fprintf(file, "%d %s ", line, key);
        for (int row = 0; row < DOLLIGI_SIDE; row++) {
            for (int column = 0; column < known->lengths[row]; column++)
                fprintf(file, "%lld,", known->cells[row][column]);
            fputc(row + 1 < DOLLIGI_SIDE ? ';' : '\n', file);
        }
        fflush(file);
    }
    __builtin_memset(&dolligi_draft, 0, sizeof dolligi_draft);
}

static inline void dolligi_add_row(int row, const char *cells, size_t length, size_t size) {
    for (size_t column = 0; column < length && column < DOLLIGI_SIDE; column++) {
        union { signed char one; short two; int four; long long eight; } cell = {0};
        if (size > sizeof cell) return;
        __builtin_memcpy(&cell, cells + column * size, size);
        dolligi_add(row, size == 1 ? cell.one : size == 2 ? cell.two : size == 4 ? cell.four : cell.eight);
    }
}

/* A write with no buffer goes straight to the system, which refuses a bad address without a crash. */
static inline int dolligi_is_readable(const void *memory, size_t size) {
    static FILE *file;
    if (!file && (file = fopen("dolligi-trace.probe", "wb"))) setvbuf(file, NULL, _IONBF, 0);
    if (!file || !memory) return 0;
    rewind(file);
    return fwrite(memory, 1, size, file) == size;
}

/* Rows that lie one after another. It takes sizes, since no template takes a variable length.
 * `rows` is 0 if their number is not known. */
static __attribute__((noinline, unused)) void dolligi_watch_array(
    int line, int number, const char *key, const void *table, size_t rows, size_t row_size, size_t size) {
    if (!rows) rows = dolligi_is_readable(table, size) ? DOLLIGI_SIDE : 0;
    for (size_t row = 0; row < rows && row < DOLLIGI_SIDE; row++)
        dolligi_add_row((int)row, (const char *)table + row * row_size, row_size / size, size);
    dolligi_finish(line, number, key);
}

/* Rows behind pointers. Nothing tells how many of them are set. */
static __attribute__((noinline, unused)) void dolligi_watch_pointers(
    int line, int number, const char *key, const void *table, size_t size) {
    const char *const *rows = (const char *const *)table;
    if (!dolligi_is_readable(rows, DOLLIGI_SIDE * sizeof *rows)) return;
    for (int row = 0; row < DOLLIGI_SIDE; row++)
        if (dolligi_is_readable(rows[row], DOLLIGI_SIDE * size)) dolligi_add_row(row, rows[row], DOLLIGI_SIDE, size);
    dolligi_finish(line, number, key);
}

#ifdef __cplusplus
/* Each second overload takes whatever is not a table of numbers, so any variable may be passed. */
template <class Row>
auto dolligi_add_range(int row, const Row &cells, int) -> decltype(void((long long)(*cells.begin() % 2))) {
    for (auto cell = cells.begin(); cell != cells.end() && dolligi_draft.lengths[row] < DOLLIGI_SIDE; ++cell)
        dolligi_add(row, (long long)*cell);
}
template <class Other> void dolligi_add_range(int, const Other &, long) {}

template <class Iterator>
__attribute__((noinline)) void dolligi_watch_rows(int line, int number, const char *key, Iterator next, Iterator end) {
    for (int row = 0; next != end && row < DOLLIGI_SIDE; ++next) dolligi_add_range(row++, *next, 0);
    dolligi_finish(line, number, key);
}

template <class Table>
auto dolligi_watch(int line, int number, const char *key, const Table &table, int)
    -> decltype(void(table.begin()->begin())) {
    dolligi_watch_rows(line, number, key, table.begin(), table.end());
}
template <class Other> void dolligi_watch(int, int, const char *, const Other &, long) {}
#endif
