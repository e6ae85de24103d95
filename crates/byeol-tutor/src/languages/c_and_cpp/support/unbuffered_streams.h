// After `sync_with_stdio(false)`, cout has a buffer of its own.
#include <iostream>

#include "unbuffered.c"

static const bool byeolStreamsUnbuffered = byeolUnbuffered && std::cout << std::unitbuf;
