#include "app/video_driver.h"

#include "base/text.h"
#include "platform/machine.h"

bool video_driver_start(Diagnostics *diag)
{
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    /* By default SDL asks X11 desktops to stop compositing, which some do for every window. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");

    /* With no display, SDL falls back on a driver whose window is invisible. */
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const bool is_unseen = started && !(asked && *asked) &&
                           (text_equal(SDL_GetCurrentVideoDriver(), "offscreen") ||
                            text_equal(SDL_GetCurrentVideoDriver(), "dummy"));
    if (!started || is_unseen)
        return diag_error(diag, (Place){0},
                          "there is no display to open a window on (%s); run it from a desktop, or "
                          "use `rotorfall simulate`, which needs none",
                          started ? "none answered" : SDL_GetError());

    /* An input method would swallow held keys. */
    SDL_StopTextInput();
    return true;
}

static bool is_on_x11(void)
{
    return text_equal(SDL_GetCurrentVideoDriver(), "x11");
}

static bool create(Video *video, SDL_Point size, Uint32 flags, bool in_software)
{
    SDL_RendererInfo info;

    /* By default SDL presents even a software renderer through OpenGL. Only X11 can do without. */
    if (in_software && is_on_x11())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    video->window = SDL_CreateWindow("Rotorfall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     size.x, size.y, flags | SDL_WINDOW_HIDDEN);
    if (video->window)
        video->renderer = SDL_CreateRenderer(
            video->window, -1, in_software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_TARGETTEXTURE);
    if (!video->renderer || SDL_GetRendererInfo(video->renderer, &info) != 0)
        return false;
    video->has_gpu = !(info.flags & SDL_RENDERER_SOFTWARE);
    return true;
}

/* An OpenGL that runs on the processor costs many times what our software canvas does. */
static bool has_emulated_gpu(const Video *video)
{
    enum { GL_RENDERER_NAME = 0x1f01 };
    static const char *const emulators[] = {"llvmpipe", "softpipe", "Software Rasterizer"};
    const char *(*get_string)(unsigned name) = NULL;

    if (video->has_gpu && SDL_GL_GetCurrentContext())
        *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");

    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    for (int32_t i = 0; name && i < COUNT_OF(emulators); i++) {
        if (SDL_strstr(name, emulators[i]))
            return true;
    }
    return false;
}

/* SDL_RENDER_DRIVER, if it is set, overrides the probing. */
static bool create_with_best_renderer(Video *video, SDL_Point size, Uint32 flags)
{
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);

    if (asked && *asked)
        return create(video, size, flags, text_equal_any_case(asked, "software"));
    if (!machine_lacks_gpu() && create(video, size, flags, false) && !has_emulated_gpu(video))
        return true;
    video_driver_close(video);
    return create(video, size, flags, true);
}

typedef int (*XErrorHandler)(void *display, void *error);
typedef XErrorHandler (*XErrorHandlerSetter)(XErrorHandler handler);

static int ignore_x_error(void *display, void *error)
{
    (void)display;
    (void)error;
    return 0;
}

/* With a broken OpenGL driver, SDL's first try at a context is an X error, on which Xlib would end
 * the program before another renderer could be tried. So X errors are ignored meanwhile. */
bool video_driver_open(Video *video, SDL_Point size, Uint32 flags)
{
    void *xlib = is_on_x11() ? SDL_LoadObject("libX11.so.6") : NULL;
    XErrorHandlerSetter set_handler = NULL;

    if (xlib)
        *(void **)&set_handler = SDL_LoadFunction(xlib, "XSetErrorHandler");

    const XErrorHandler usual = set_handler ? set_handler(ignore_x_error) : NULL;
    const bool created = create_with_best_renderer(video, size, flags);

    if (set_handler)
        set_handler(usual);
    if (xlib)
        SDL_UnloadObject(xlib);
    return created;
}

void video_driver_close(Video *video)
{
    if (video->renderer)
        SDL_DestroyRenderer(video->renderer);
    if (video->window)
        SDL_DestroyWindow(video->window);
    *video = (Video){0};
}
