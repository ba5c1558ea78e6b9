#include "content/image/decode_limit.h"

#include <SDL.h>

static SDL_malloc_func real_malloc;
static SDL_calloc_func real_calloc;
static SDL_realloc_func real_realloc;
static _Thread_local bool is_decoding, has_refused;

static bool allow(size_t count, size_t size)
{
    const bool allowed = !is_decoding || size == 0 || count <= DECODE_MEMORY_LIMIT / size;

    has_refused |= !allowed;
    return allowed;
}

static void *SDLCALL capped_malloc(size_t size)
{
    return allow(1, size) ? real_malloc(size) : NULL;
}

static void *SDLCALL capped_calloc(size_t count, size_t size)
{
    return allow(count, size) ? real_calloc(count, size) : NULL;
}

static void *SDLCALL capped_realloc(void *memory, size_t size)
{
    return allow(1, size) ? real_realloc(memory, size) : NULL;
}

/* Before main, so before any thread. It wraps SDL's own functions, so a block that SDL allocated
 * even earlier, as sdl2-compat may, is still freed by the right one. */
__attribute__((constructor)) static void cap_allocations(void)
{
    SDL_free_func real_free = NULL;

    SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
    SDL_SetMemoryFunctions(capped_malloc, capped_calloc, capped_realloc, real_free);
}

void decode_limit_begin(void)
{
    is_decoding = true;
    has_refused = false;
}

bool decode_limit_end(void)
{
    is_decoding = false;
    return !has_refused;
}
