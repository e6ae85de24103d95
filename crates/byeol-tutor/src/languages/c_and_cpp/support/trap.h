// Ends a changed program where it would reach outside. syntax/reach/disarm.rs puts the calls in.
#pragma once

#ifdef BYEOL_TRY
#define byeolTrap() (byeolExit(70), 0)
#else
#include <stdlib.h>
static inline int byeolTrap(void) { exit(70); }
#endif
