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

int __real_vfprintf(FILE *file, const char *format, va_list values);
int __wrap_vfprintf(FILE *file, const char *format, va_list values) {
    return __real_vfprintf(file, checked(format), values);
}

int __real_fputs(const char *text, FILE *file);
int __wrap_fputs(const char *text, FILE *file) { return __real_fputs(checked(text), file); }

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
