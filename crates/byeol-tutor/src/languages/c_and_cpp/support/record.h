// What a recorded C or C++ program may call. It includes nothing, so that it clashes with no name.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int byeol_step(int site, int count, ...);
void byeol_enter(int site);
void byeol_leave(void);
long long byeolNumber(int site, long long value);
int byeol_character(int site, int value);
/// A text or its rows are told piece by piece. Each piece is the sign before it, and its length.
void byeolPiece(int site, char sign, const char *cells, long count);
void byeolLastPiece(void);
int byeolInk(int cell);
int byeolPlain(int cell);
const char *byeolInkedCopy(const char *text);
#ifdef __cplusplus
}

// The last parameter ranks the overloads: an `int` is preferred to a `long`.
template <class T> void byeolRecode(T &&, int (*)(int), long) {}
inline void byeolRecode(char &cell, int (*change)(int), int) { cell = (char)change(cell); }
template <class T> auto byeolRecode(T &text, int (*change)(int), int) -> decltype(text.c_str(), void()) {
    for (char &cell : text) cell = (char)change(cell);
}
template <class T> auto byeolRecode(T &rows, int (*change)(int), int) -> decltype(rows.front().c_str(), void()) {
    for (auto &row : rows) byeolRecode(row, change, 0);
}
template <class T> T byeol_ink(T value) { return byeolRecode(value, byeolInk, 0), value; }
template <class T> T byeol_plain(T value) { return byeolRecode(value, byeolPlain, 0), value; }
inline const char *byeol_ink(const char *text) { return byeolInkedCopy(text); }
#define byeol_spell byeol_ink

template <class T> void byeolTell(int, const T &, long) {}
inline void byeolTell(int site, const char &cell, int) { byeol_character(site, cell); }
template <class T> auto byeolTell(int site, const T &number, int) -> decltype(number % 2, void()) {
    byeolNumber(site, (long long)number);
}
template <class T> auto byeolTell(int site, const T &text, int) -> decltype(text.c_str(), void()) {
    byeolPiece(site, '\'', text.c_str(), (long)text.size());
    byeolLastPiece();
}
template <class T> auto byeolTell(int site, const T &rows, int) -> decltype(rows.front().c_str(), void()) {
    if (rows.empty() || rows.size() * rows.front().size() > 10000) return;
    for (auto &row : rows) byeolPiece(site, &row == &rows.front() ? '[' : ';', row.c_str(), (long)row.size());
    byeolLastPiece();
}
template <class T> const T &byeol_note(int site, const T &value) { return byeolTell(site, value, 0), value; }
#else
#define byeol_note byeolNumber
#define byeol_ink byeolInk
#define byeol_plain byeolPlain
#define byeol_spell byeolInkedCopy
#endif
