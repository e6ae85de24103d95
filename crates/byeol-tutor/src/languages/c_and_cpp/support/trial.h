// What a C or C++ program under trial may call. It includes nothing, so that it clashes with no name.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
extern char byeolOn[];
void byeolTick(void);
void byeolExit(int status);
long byeolIndex(long index, long length, int line);
void byeolFill(void *place, int byte, long size);
void *byeolAllocate(long count, long size);
void byeolCopy(void *to, const void *from, long size);
void byeolRestoreBytes(int number, void *place, long size);
/// The trial's own source defines this: it restores the globals and calls the learner's main.
int byeolRun(void);
#ifdef __cplusplus
}

template <class T> struct ByeolBox { T value; };

template <class T, class U> void byeolAssign(T &to, U &from) {
    if (sizeof to == sizeof from) *(ByeolBox<T> *)&to = *(ByeolBox<T> *)&from;
}

template <int Number, class T> void byeolRestore(T &global) {
    static ByeolBox<T> *first = new ByeolBox<T>(*(ByeolBox<T> *)&global);
    *(ByeolBox<T> *)&global = *first;
}

// A global gets the value of a local of the same name, which is declared between these two.
#define BYEOL_KEEP(global) auto &byeolKept = global
#define BYEOL_ASSIGN(local) byeolAssign(byeolKept, local)
#define BYEOL_RESTORE(number, global) byeolRestore<number>(global)
#define BYEOL_TRY(...) try { __VA_ARGS__ } catch (...) { return 1; }
#else
#define BYEOL_KEEP(global) void *byeolKept = &global; long byeolSize = sizeof global
#define BYEOL_ASSIGN(local) if (byeolSize == sizeof local) byeolCopy(byeolKept, &local, byeolSize)
#define BYEOL_RESTORE(number, global) byeolRestoreBytes(number, &global, sizeof global)
#define BYEOL_TRY(...) __VA_ARGS__
#endif
