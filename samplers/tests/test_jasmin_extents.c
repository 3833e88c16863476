/* The Jasmin kernels stay inside their coins, table and output. Sanitizers do not see assembly, and
 * the safety checker cannot bound every pointer, so each buffer lies against a forbidden page. */
#include <sys/mman.h>
#include <unistd.h>

#include "twins.h"

enum { ROOM = 1 << 16, COINS = 0, TABLE, OUTPUT, BUFFERS };

static uint8_t *rooms[BUFFERS];
static bool at_end;
static gaussct_rng rng;

static void protect_edges(uint8_t *room, int protection) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    CHECK(mprotect(room - page, page, protection) == 0);
    CHECK(mprotect(room + ROOM, page, protection) == 0);
}

static void *place(int buffer, size_t len) { return rooms[buffer] + (at_end ? ROOM - len : 0); }

static const uint8_t *borrow_at_edge(void *seed, size_t len) {
    fill_seeded(place(COINS, len), len, seed);
    return place(COINS, len);
}

static int64_t *output(size_t n) { return place(OUTPUT, n * sizeof(int64_t)); }

static void table_kernels_stay_inside(gaussct_backend backend) {
    gaussct_base72 base;
    CHECK_OK(gaussct_base72_init(&base, backend));
    CHECK_OK(gaussct_base72_use_jasmin(&base, backend));
    for (size_t n = 0; n < 10; n++) CHECK_OK(gaussct_base72_batch(&base, &rng, output(n), n));

    for (uint32_t shape = 0; shape < 8; shape++) {
        uint32_t words = 1 + shape / 2, rows = 8;
        const uint64_t *planes = place(TABLE, sizeof *planes * words * rows);
        gaussct_cdt_table table = {1, shape % 2, words, rows, 0, planes};
        gaussct_cdt cdt;
        CHECK_OK(gaussct_cdt_init(&cdt, &table, backend));
        CHECK_OK(gaussct_cdt_use_jasmin(&cdt, backend));
        for (size_t n = 0; n < 10; n++) CHECK_OK(gaussct_cdt_batch(&cdt, &rng, output(n), n));
    }
}

static void knuth_yao_stays_inside(gaussct_backend backend) {
    const gaussct_knuth_yao_circuit *circuit = &gaussct_knuth_yao_bliss128_jasmin;
    const size_t lanes = GAUSSCT_KNUTH_YAO_LANES, row_bytes = lanes / 8;
    gaussct_knuth_yao walk;
    CHECK_OK(gaussct_knuth_yao_init(&walk, circuit, backend));
    CHECK_OK(gaussct_knuth_yao_use_jasmin(&walk, circuit, backend));
    walk.circuit(place(COINS, walk.precision * row_bytes), place(TABLE, walk.bits * row_bytes));
    for (size_t bits = 1; bits <= 15; bits++) {
        walk.unpack(place(TABLE, bits * row_bytes), bits, place(COINS, row_bytes), output(lanes));
    }
    walk.convolve(place(TABLE, lanes * sizeof(int64_t)), 3, 11, output(lanes / 4));
}

static void chacha20_stays_inside(gaussct_backend backend) {
    if (backend != GAUSSCT_BACKEND_AVX2) return;
    const uint8_t key[32] = {0};
    gaussct_rng stream;
    CHECK_OK(gaussct_rng_init_chacha20(&stream, key, NULL, backend));
    CHECK_OK(gaussct_rng_use_jasmin(&stream, backend));
    gaussct_rng_bytes(&stream, place(OUTPUT, 1024), 1024);
}

int main(void) {
    if (!has_jasmin()) return 0;
    uint64_t seed = 1;
    gaussct_rng_init_borrow(&rng, borrow_at_edge, &seed);
    for (int i = 0; i < BUFFERS; i++) {
        uint8_t *memory = aligned_alloc(ROOM, 3 * (size_t)ROOM);
        CHECK(memory);
        rooms[i] = memset(memory + ROOM, 0, ROOM);
        protect_edges(rooms[i], PROT_NONE);
    }
    for (int side = 0; side < 2; side++) {
        at_end = side;
        RUN_ON_EACH_BACKEND(table_kernels_stay_inside);
        RUN_ON_EACH_BACKEND(knuth_yao_stays_inside);
        RUN_ON_EACH_BACKEND(chacha20_stays_inside);
    }
    for (int i = 0; i < BUFFERS; i++) {
        protect_edges(rooms[i], PROT_READ | PROT_WRITE);
        free(rooms[i] - ROOM);
    }
    return 0;
}
