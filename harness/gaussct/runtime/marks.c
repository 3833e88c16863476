/* Tells Memcheck what is secret, through Valgrind's client requests. */
#include "runtime.h"

enum {
    RUNNING_ON_VALGRIND = 0x1001,
    CHANGE_ERROR_DISABLEMENT = 0x1801,
    MAKE_UNDEFINED = 0x4D430001,
    MAKE_DEFINED = 0x4D430002,
    GET_VALIDITY_BITS = 0x4D430008,
};

/* Four rotations that add up to none, then an exchange of rbx with itself: nothing on a real CPU,
 * which returns 0. */
static uint64_t request(uint64_t code, uint64_t first, uint64_t second, uint64_t third) {
    volatile uint64_t block[6] = {code, first, second, third, 0, 0};
    uint64_t answer = 0;
    __asm__ volatile("rolq $3, %%rdi; rolq $13, %%rdi; rolq $61, %%rdi; rolq $51, %%rdi;"
                     "xchgq %%rbx, %%rbx"
                     : "+d"(answer)
                     : "a"(block)
                     : "cc", "memory");
    return answer;
}

static bool watched;

__attribute__((constructor)) static void detect_valgrind(void) {
    watched = request(RUNNING_ON_VALGRIND, 0, 0, 0) != 0;
}

void gct_mark_secret(const volatile void *memory, size_t len) {
    if (watched) {
        request(MAKE_UNDEFINED, (uintptr_t)memory, len, 0);
    }
}

void gct_mark_public(const volatile void *memory, size_t len) {
    if (watched) {
        request(MAKE_DEFINED, (uintptr_t)memory, len, 0);
    }
}

bool gct_is_secret(const volatile void *memory, size_t len) {
    for (size_t done = 0; watched && done < len; done += 64) {
        uint64_t bits[8] = {0};
        size_t step = len - done < 64 ? len - done : 64;
        request(GET_VALIDITY_BITS, (uintptr_t)memory + done, (uintptr_t)bits, step);
        for (size_t i = 0; i < 8; i++) {
            if (bits[i] != 0) {
                return true;
            }
        }
    }
    return false;
}

void gct_mute_findings(bool mute) {
    if (watched) {
        request(CHANGE_ERROR_DISABLEMENT, mute ? 1 : UINT64_MAX, 0, 0);
    }
}
