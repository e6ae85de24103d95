// The parts of Visual Studio's library that courses teach. visual_studio.rs gives a source's calls
// these names, so that they clash with no compiler's own.
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define _tmain main
#define _TCHAR char

// One conversion at a time, since only %c, %s and %[ are followed by the size of their array.
static inline int byeolScan(const char *text, const char *format, va_list places) {
    int filled = 0;
    while (*format) {
        char piece[256];
        const char *percent = strchr(format, '%');
        const char *kind = percent ? percent + 1 + strspn(percent + 1, "*0123456789hlLjzt") : NULL;
        const char *last = kind && *kind == '[' && kind[1] ? strchr(kind + 2, ']') : kind;
        size_t length = last && *last ? (size_t)(last + 1 - format) : strlen(format);
        int fills = percent && percent[1] != '*' && percent[1] != '%', used = -1, result;
        void *place = fills ? va_arg(places, void *) : (void *)&used;
        if (length + sizeof "%n" > sizeof piece) break;
        memcpy(piece, format, length);
        memcpy(piece + length, "%n", sizeof "%n");
        if (fills && *kind && strchr("cs[", *kind)) (void)va_arg(places, unsigned);
        result = text ? sscanf(text, piece, place, &used) : scanf(piece, place, &used);
        if (used < 0) return filled || result != EOF ? filled : EOF;
        filled += fills;
        format += length;
        if (text) text += used;
    }
    return filled;
}

static inline int scanf_s_not_on_the_judge(const char *format, ...) {
    va_list places;
    va_start(places, format);
    int filled = byeolScan(NULL, format, places);
    va_end(places);
    return filled;
}

static inline int sscanf_s_not_on_the_judge(const char *text, const char *format, ...) {
    va_list places;
    va_start(places, format);
    int filled = byeolScan(text, format, places);
    va_end(places);
    return filled;
}

static inline char *gets_s_not_on_the_judge(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

static inline int strcpy_s_not_on_the_judge(char *to, size_t size, const char *from) {
    return snprintf(to, size, "%s", from) >= (int)size;
}

static inline int strcat_s_not_on_the_judge(char *to, size_t size, const char *from) {
    return strcpy_s_not_on_the_judge(to + strlen(to), size - strlen(to), from);
}

static inline int sprintf_s_not_on_the_judge(char *to, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(to, size, format, values);
    va_end(values);
    return length;
}

// Nobody is there to press a key, or to watch a pause.
static inline int _getch_not_on_the_judge(void) { return '\r'; }
static inline void Sleep_not_on_the_judge(unsigned long milliseconds) { (void)milliseconds; }
#define getch_not_on_the_judge _getch_not_on_the_judge
#define printf_s_not_on_the_judge printf

#ifdef __cplusplus
// In C++, the size of an array may be left out.
template <size_t Size> char *gets_s_not_on_the_judge(char (&line)[Size]) {
    return gets_s_not_on_the_judge(line, Size);
}
template <size_t Size> int strcpy_s_not_on_the_judge(char (&to)[Size], const char *from) {
    return strcpy_s_not_on_the_judge(to, Size, from);
}
template <size_t Size> int strcat_s_not_on_the_judge(char (&to)[Size], const char *from) {
    return strcat_s_not_on_the_judge(to, Size, from);
}
template <size_t Size, class... Values>
int sprintf_s_not_on_the_judge(char (&to)[Size], const char *format, Values... values) {
    return sprintf_s_not_on_the_judge(&to[0], Size, format, values...);
}
#endif
