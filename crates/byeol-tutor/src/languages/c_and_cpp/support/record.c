// What a recorded program calls. instrument/probes/mod.rs has the functions, and record/events.rs the format.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "record.h"

enum { MAX_DEPTH = 400, MAX_CODES = 128, MAX_EVENT = 1 << 16, MAX_NUMBER = 32 };

static int has_started, stops, divisor, base, first, code_count, depth, steps, current, events_left;
static int callers[MAX_DEPTH + 1];
static char codes[MAX_CODES];
static char event[MAX_EVENT + 2 * MAX_NUMBER];
static int length;

static void start(void) {
    has_started = 1;
    // What is printed must survive a crash, and the input must be left for the program.
    setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stdin, NULL, _IONBF, 0);
    if (scanf("%d,%d,%d,%d,%d", &events_left, &stops, &divisor, &base, &first) != 5) _Exit(1);
    for (int code; getchar() == ',' && scanf("%d", &code) == 1 && code_count < MAX_CODES;) {
        codes[code_count++] = (char)code;
    }
}

static int is_telling(void) {
    if (!has_started) start();
    return events_left > 0;
}

static void add(const char *before, long long number) {
    if (length < MAX_EVENT) length += snprintf(event + length, MAX_NUMBER, "%s%lld", before, number);
}

static void tell(void) {
    events_left = depth > MAX_DEPTH ? 0 : events_left - 1;
    if (events_left == 0) length = snprintf(event, MAX_NUMBER, "\036!");
    event[length++] = '\037';
    fwrite(event, 1, (size_t)length, stdout);
    length = 0;
    if (events_left == 0 && stops) _Exit(0);
}

int byeol_step(int site, int count, ...) {
    if (!is_telling()) return 1;
    va_list values;
    va_start(values, count);
    current = ++steps;
    add("\036s", site);
    while (count-- > 0) add(" ", va_arg(values, long long));
    va_end(values);
    tell();
    return 1;
}

void byeol_enter(int site) {
    if (!is_telling()) return;
    callers[depth++] = current;
    add("\036e", site);
    tell();
}

void byeol_leave(void) {
    if (!is_telling() || depth == 0) return;
    current = callers[--depth];
    length = snprintf(event, MAX_NUMBER, "\036l");
    tell();
}

long long byeolNumber(int site, long long value) {
    if (is_telling()) {
        add("\036n", site);
        add(" ", value);
        tell();
    }
    return value;
}

void byeolPiece(int site, char sign, const char *cells, long count) {
    if (!is_telling()) return;
    if (sign != ';') {
        add("\036n", site);
        event[length++] = ' ';
    }
    if (length < MAX_EVENT) event[length++] = sign;
    for (long at = 0; at < count; at++) add(at > 0 ? "," : "", (unsigned char)cells[at]);
}

void byeolLastPiece(void) {
    // A value that did not fit is not told at all.
    if (length >= MAX_EVENT) length = 0;
    if (length > 0) tell();
}

int byeol_character(int site, int value) {
    // A grid of `char` often holds only 0 and 1.
    if (value >= 0 && value < ' ') return (int)byeolNumber(site, value);
    char cell = (char)value;
    byeolPiece(site, '\'', &cell, 1);
    byeolLastPiece();
    return value;
}

int byeolInk(int cell) {
    for (int at = 0; events_left > 0 && current > 0 && at < code_count; at++) {
        if (codes[at] == cell) return (char)(first + at * base + (current - 1) / divisor % base);
    }
    return cell;
}

int byeolPlain(int cell) {
    int offset = (unsigned char)cell - first;
    int is_inked = cell == (char)cell && offset >= 0 && offset < code_count * base;
    return is_inked ? codes[offset / base] : cell;
}

const char *byeolInkedCopy(const char *text) {
    char *copy = text && events_left > 0 ? (char *)calloc(strlen(text) + 1, 1) : NULL;
    for (size_t at = 0; copy && text[at]; at++) copy[at] = (char)byeolInk(text[at]);
    return copy ? copy : text;
}
