// Fills the memory that a program never sets. unset.js puts the calls into the program.
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

// Filling takes time and touches pages, which the judge would not count. Past this much it is left out.
enum { MOST_OF_A_BLOCK = 1 << 20, MOST_OF_A_RUN = 4 << 20 };

static int first_places;
static char first_byte, other_byte;
static size_t left = MOST_OF_A_RUN;

__attribute__((export_name("byeolChooseFill"))) void byeolChooseFill(int count, int byte, int rest) {
    first_places = count, first_byte = (char)byte, other_byte = (char)rest;
}

char byeolFillOf(int place) { return place < first_places ? first_byte : other_byte; }

void byeolFillBlock(void *block, size_t size, int place) {
    if (!block) return;
    if (size > MOST_OF_A_BLOCK) size = MOST_OF_A_BLOCK;
    if (size > left) size = left;
    left -= size;
    memset(block, byeolFillOf(place), size);
}

static void *filled(void *block, size_t size, int place) {
    byeolFillBlock(block, size, place);
    return block;
}

void *byeolMalloc(size_t size, int place) { return filled(malloc(size), size, place); }

void *byeolRealloc(void *old, size_t size, int place) {
    size_t kept = old ? malloc_usable_size(old) : 0;
    char *block = realloc(old, size);
    if (block && size > kept) byeolFillBlock(block + kept, size - kept, place);
    return block;
}

// C++'s `new` and `new[]`. For a program in C, the linker drops these along with their callers.
void *new_object(size_t size) __asm__("_Znwm");
void *new_array(size_t size) __asm__("_Znam");

void *byeolNew(size_t size, int place) { return filled(new_object(size), size, place); }

void *byeolNewArray(size_t size, int place) { return filled(new_array(size), size, place); }
