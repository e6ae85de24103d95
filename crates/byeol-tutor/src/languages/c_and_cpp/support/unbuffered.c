// In the run that looks for a prompt, the output is not buffered, as on a console.
#include <stdio.h>
#include <stdlib.h>

static int byeolIsUnbuffered(void) { return getenv("BYEOL_UNBUFFERED") && setvbuf(stdout, NULL, _IONBF, 0) == 0; }

#ifdef __cplusplus
static const int byeolUnbuffered = byeolIsUnbuffered();
#else
#ifndef _MSC_VER
__attribute__((constructor))
#endif
static void byeolUnbuffer(void) { byeolIsUnbuffered(); }
#ifdef _MSC_VER
#pragma section(".CRT$XCU", read)
__declspec(allocate(".CRT$XCU")) void (*byeolBeforeMain)(void) = byeolUnbuffer;
#endif
#endif
