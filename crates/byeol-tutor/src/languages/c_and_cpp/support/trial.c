// Runs many variants of a C or C++ program in one process. hints/search/protocol.rs has the format.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef __wasm__
#include <setjmp.h>
#include <signal.h>
#endif
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define sigjmp_buf jmp_buf
#define sigsetjmp(place, mask) setjmp(place)
#define siglongjmp longjmp
#endif

#include "trial.h"

enum { MAX_SWITCHES = 1 << 16, MAX_GLOBALS = 256, BYTES_PER_STEP = 256 };
enum { MAX_ARENA = 128 << 20, MARGIN = 1 << 12 };

char byeolOn[MAX_SWITCHES];
static long steps, max_steps;
static char *arena;
static long arena_used, arena_size;
static char ending[80];

#ifdef __wasm__
// WebAssembly has no signals and no jumps. A variant ends in a trap, which the site's worker catches.
__attribute__((import_module("byeol"), import_name("catchTrap"))) void catch_trap(void);

static void end_variant(const char *how) {
    strcpy(ending, how);
    __builtin_trap();
}

__attribute__((export_name("untilTrap"))) void until_trap(void) { byeolExit(byeolRun()); }

static void run_to_its_end(void) {
    strcpy(ending, "error");
    catch_trap();
}
#else
static sigjmp_buf back;

static void end_variant(const char *how) {
    strcpy(ending, how);
    siglongjmp(back, 1);
}

static void on_crash(int number) {
    (void)number;
    end_variant("error");
}

static void run_to_its_end(void) {
    signal(SIGSEGV, on_crash);
    signal(SIGFPE, on_crash);
    signal(SIGILL, on_crash);
    if (sigsetjmp(back, 1) == 0) byeolExit(byeolRun());
}
#endif

void byeolTick(void) {
    if (++steps > max_steps) end_variant("endless");
}

void byeolExit(int status) { end_variant(status == 0 ? "done" : "error"); }

long byeolIndex(long index, long length, int line) {
    if (index < 0 || index >= length) {
        char how[sizeof ending];
        snprintf(how, sizeof how, "index %d %ld %ld", line, index, length);
        end_variant(how);
    }
    return index;
}

void byeolFill(void *place, int byte, long size) {
    if (size < 0) end_variant("error");
    memset(place, byte, (size_t)size);
}

// A variant that writes past its array harms only this arena, and never the real heap.
void *byeolAllocate(long count, long size) {
    if (!arena) return calloc((size_t)count, (size_t)size);
    if (count < 0 || size < 0 || size > (arena_size - arena_used) / (count + 1)) end_variant("error");
    char *memory = arena + arena_used;
    arena_used += (count * size + 31) / 16 * 16;
    return memory;
}

void byeolCopy(void *to, const void *from, long size) { memcpy(to, from, (size_t)size); }

void byeolRestoreBytes(int number, void *place, long size) {
    static void *first[MAX_GLOBALS];
    if (first[number]) {
        byeolCopy(place, first[number], size);
    } else if ((first[number] = malloc((size_t)size))) {
        byeolCopy(first[number], place, size);
    }
}

#ifdef __cplusplus
// A variant may ask for a string of -1 characters, or double one for ever.
void *operator new(size_t size) {
    void *memory = size / BYTES_PER_STEP < (size_t)(max_steps - steps) ? malloc(size + 1) : NULL;
    if (!memory) end_variant("endless");
    steps += (long)(size / BYTES_PER_STEP);
    return memory;
}

void *operator new[](size_t size) { return byeolAllocate(1, (long)size); }
void operator delete[](void *) noexcept {}
void operator delete[](void *, size_t) noexcept {}
void operator delete(void *memory) noexcept { free(memory); }
void operator delete(void *memory, size_t) noexcept { free(memory); }
#endif

static void run_variant(long input_start) {
    steps = 0;
    if (arena_used > 0) memset(arena - MARGIN, 0, (size_t)arena_used + 2 * MARGIN);
    arena_used = 0;
    fseek(stdin, input_start, SEEK_SET);
    run_to_its_end();
    printf("\n\036byeol %ld %s\n", steps, ending);
    fflush(stdout);
}

int main(void) {
    long count, length;
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    // Without a buffer, a seek also moves those who read the descriptor directly.
    setvbuf(stdin, NULL, _IONBF, 0);
    if (scanf("%ld %ld %ld", &count, &max_steps, &length) != 3 || getchar() != '\n') return 1;
    char *variants = (char *)calloc((size_t)length + 1, 1);
    if (!variants || fread(variants, 1, (size_t)length, stdin) != (size_t)length) return 1;
    arena_size = max_steps < MAX_ARENA / BYTES_PER_STEP ? max_steps * BYTES_PER_STEP : (long)MAX_ARENA;
    if (!(arena = (char *)calloc((size_t)arena_size + 4 * MARGIN, 1))) return 1;
    arena += MARGIN;
    long input_start = ftell(stdin);
    for (char *next = variants; count-- > 0; next++) {
        char *first = next;
        while (*next != '\036') byeolOn[strtol(next, &next, 10)] = 1;
        run_variant(input_start);
        while (*first != '\036') byeolOn[strtol(first, &first, 10)] = 0;
    }
    // The globals of a variant that was cut short are in no state to be destroyed.
    _Exit(0);
}
