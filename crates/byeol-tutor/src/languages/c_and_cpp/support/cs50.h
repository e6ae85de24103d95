// The input functions of CS50's library. Each asks again until a line holds what it wants.
#pragma once

#include <float.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#ifndef __cplusplus
typedef char *string;
#endif

enum { BYEOL_LINE_BYTES = 1 << 12, BYEOL_LINES_KEPT = 256 };

// NULL at the end of the input. The line lasts until many more have been read.
static inline char *byeolAsk(const char *format, va_list values) {
    static char lines[BYEOL_LINES_KEPT][BYEOL_LINE_BYTES];
    static unsigned count;
    char *line = lines[count++ % BYEOL_LINES_KEPT], *end = line;
    va_list copy;
    va_copy(copy, values);
    if (format) vprintf(format, copy);
    va_end(copy);
    if (!fgets(line, BYEOL_LINE_BYTES, stdin)) return NULL;
    while (*end && *end != '\n') end++;
    *end = 0;
    return line;
}

static inline char *get_string(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *line = byeolAsk(format, values);
    va_end(values);
    return line;
}

#define BYEOL_GETTER(name, type, conversion, at_the_end)                                         \
    static inline type name(const char *format, ...) {                                           \
        type value = at_the_end;                                                                 \
        char *line, rest;                                                                        \
        va_list values;                                                                          \
        va_start(values, format);                                                                \
        while ((line = byeolAsk(format, values)) && sscanf(line, conversion, &value, &rest) != 1) \
            value = at_the_end;                                                                  \
        va_end(values);                                                                          \
        return value;                                                                            \
    }

BYEOL_GETTER(get_char, char, "%c%c", CHAR_MAX)
BYEOL_GETTER(get_int, int, "%d %c", INT_MAX)
BYEOL_GETTER(get_long, long, "%ld %c", LONG_MAX)
BYEOL_GETTER(get_float, float, "%f %c", FLT_MAX)
BYEOL_GETTER(get_double, double, "%lf %c", DBL_MAX)
