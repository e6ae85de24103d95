// Linked into every C and C++ program, so that in WebAssembly it behaves more as on the judge.
#include <limits.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HOST(name) __attribute__((import_module("byeol"), import_name(name)))
#define UNLESS_DEFINED __attribute__((weak))

HOST("badAddress") _Noreturn void bad_address(void);
HOST("threw") _Noreturn void threw(const char *mangled_type);

// Linux maps nothing at the lowest addresses, so `printf(' ')` crashes there.
static const char *checked(const char *text) {
    if ((uintptr_t)text < 4096) bad_address();
    return text;
}

// Each call of printf or `<<` takes longer here than on the judge, which pace.js allows for.
static unsigned formatted_writes;
__attribute__((export_name("byeolFormattedWrites"))) unsigned byeolFormattedWrites(void) { return formatted_writes; }

int __real_vfprintf(FILE *file, const char *format, va_list values);
int __wrap_vfprintf(FILE *file, const char *format, va_list values) {
    formatted_writes++;
    return __real_vfprintf(file, checked(format), values);
}

int __real_fputs(const char *text, FILE *file);
int __wrap_fputs(const char *text, FILE *file) { return __real_fputs(checked(text), file); }

// `cout` hands over each character by itself, and copying a single byte is slow in WebAssembly.
size_t __real_fwrite(const void *bytes, size_t size, size_t count, FILE *file);
size_t __wrap_fwrite(const void *bytes, size_t size, size_t count, FILE *file) {
    formatted_writes++;
    if (size != 1 || count != 1) return __real_fwrite(bytes, size, count, file);
    return putc(*(const unsigned char *)bytes, file) != EOF;
}

// This library skips a null pointer, so `scanf("%d", n)` would pass unnoticed.
int __real_vfscanf(FILE *file, const char *format, va_list places);
int __wrap_vfscanf(FILE *file, const char *format, va_list places) {
    va_list unread;
    va_copy(unread, places);
    for (const char *at = checked(format); *at && at[1] && *at != '['; at++) {
        if (*at == '%' && *++at != '%' && *at != '*') checked(va_arg(unread, const char *));
    }
    va_end(unread);
    return __real_vfscanf(file, format, places);
}

// clang calls this for an index outside its array. That may crash on the judge, and here it rarely does.
struct source_place {
    const char *file;
    unsigned line;
};
static unsigned bad_index_line;
__attribute__((export_name("byeolBadIndexLine"))) unsigned byeolBadIndexLine(void) { return bad_index_line; }

void __ubsan_handle_out_of_bounds(const struct source_place *place, uintptr_t index) {
    (void)index;
    if (!bad_index_line && strncmp(place->file, "Main.", 5) == 0) bad_index_line = place->line;
}

// What it has printed shows when it waits for input, as on a console.
__attribute__((export_name("byeolFlush"))) void byeolFlush(void) { fflush(stdout); }

// C11 has dropped it, but the judge's library still has it.
UNLESS_DEFINED char *gets(char *line) {
    if (!fgets(line, INT_MAX, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

// The judge's shell knows neither `pause` nor `cls`.
UNLESS_DEFINED int system(const char *command) {
    (void)command;
    return 127 << 8;
}

// `try` and `catch` are compiled, but nothing can unwind, so a throw ends the run.
struct type_info {
    void *table;
    const char *name;
};

UNLESS_DEFINED void *__cxa_allocate_exception(size_t size) { return malloc(size); }

UNLESS_DEFINED void __cxa_throw(void *exception, struct type_info *type, void *destructor) {
    (void)exception, (void)destructor;
    threw(type->name);
}
