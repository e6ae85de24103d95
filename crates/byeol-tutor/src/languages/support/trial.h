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
#endif
