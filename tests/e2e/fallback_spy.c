/* Preloaded by fallback.sh. It makes up a GPU's device, and tells of each renderer and window. */
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <glob.h>

int glob(const char *pattern, int flags, int (*on_error)(const char *, int), glob_t *found)
{
    int (*real)(const char *, int, int (*)(const char *, int), glob_t *) = NULL;

    *(void **)&real = dlsym(RTLD_NEXT, "glob");
    return real(strstr(pattern, "/dev/dri/") ? "/dev/null" : pattern, flags, on_error, found);
}

SDL_Renderer *SDL_CreateRenderer(SDL_Window *window, int index, Uint32 flags)
{
    SDL_Renderer *(*real)(SDL_Window *, int, Uint32) = NULL;
    SDL_RendererInfo info;

    *(void **)&real = dlsym(RTLD_NEXT, "SDL_CreateRenderer");

    SDL_Renderer *renderer = real(window, index, flags);
    if (SDL_GetRendererInfo(renderer, &info) == 0)
        (void)fprintf(stderr, "renderer %s\n", info.name);
    return renderer;
}

int SDL_PollEvent(SDL_Event *event)
{
    int (*real)(SDL_Event *) = NULL;

    *(void **)&real = dlsym(RTLD_NEXT, "SDL_PollEvent");

    const int polled = real(event);
    if (polled && event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_SHOWN)
        (void)fputs("shown\n", stderr);
    return polled;
}
