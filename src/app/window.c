#include "app/window.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/machine.h"
#include "sim/units.h"

static bool start_video(Diagnostics *diag)
{
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");

    /* With no display, SDL falls back on a driver whose window nobody can see. */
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

static SDL_Point chosen_size(WindowOptions options)
{
    SDL_Rect desktop;

    if (options.width > 0 && options.height > 0)
        return (SDL_Point){options.width, options.height};
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return (SDL_Point){VIEW_WIDTH, VIEW_HEIGHT};

    /* In steps of half the view, with a tenth of the desktop left for the window's frame. */
    const int32_t halves =
        int_max(2, int_min(desktop.w * 18 / 10 / VIEW_WIDTH, desktop.h * 18 / 10 / VIEW_HEIGHT));
    return (SDL_Point){VIEW_WIDTH * halves / 2, VIEW_HEIGHT * halves / 2};
}

static bool is_on_x11(void)
{
    return text_equal(SDL_GetCurrentVideoDriver(), "x11");
}

/* Left alone, SDL presents even a software renderer through OpenGL. Wayland has no other way. */
static bool create(Window *window, bool in_software)
{
    const SDL_Point size = chosen_size(window->options);
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (window->options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_RendererInfo info;

    if (in_software && is_on_x11())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    window->handle = SDL_CreateWindow("Rotorfall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    if (window->handle)
        window->renderer = SDL_CreateRenderer(
            window->handle, -1, in_software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_TARGETTEXTURE);
    if (!window->renderer || SDL_GetRendererInfo(window->renderer, &info) != 0)
        return false;
    window->has_gpu = !(info.flags & SDL_RENDERER_SOFTWARE);
    return true;
}

/* Such an OpenGL costs many times what drawing in software does. */
static bool has_emulated_gpu(const Window *window)
{
    enum { GL_RENDERER_NAME = 0x1f01 };
    static const char *const emulators[] = {"llvmpipe", "softpipe", "Software Rasterizer"};
    const char *(*get_string)(unsigned name) = NULL;

    if (window->has_gpu && SDL_GL_GetCurrentContext())
        *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");

    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    for (int32_t i = 0; name && i < COUNT_OF(emulators); i++) {
        if (SDL_strstr(name, emulators[i]))
            return true;
    }
    return false;
}

/* SDL_RENDER_DRIVER has the last word. */
static bool create_with_best_renderer(Window *window)
{
    const WindowOptions options = window->options;
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);

    if (asked && *asked)
        return create(window, text_equal_any_case(asked, "software"));
    if (!machine_lacks_gpu() && create(window, false) && !has_emulated_gpu(window))
        return true;
    window_close(window);
    window->options = options;
    return create(window, true);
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
 * the program before any other renderer had its turn. */
static bool create_despite_x_errors(Window *window)
{
    void *xlib = is_on_x11() ? SDL_LoadObject("libX11.so.6") : NULL;
    XErrorHandlerSetter set_handler = NULL;

    if (xlib)
        *(void **)&set_handler = SDL_LoadFunction(xlib, "XSetErrorHandler");

    const XErrorHandler usual = set_handler ? set_handler(ignore_x_error) : NULL;
    const bool created = create_with_best_renderer(window);

    if (set_handler)
        set_handler(usual);
    if (xlib)
        SDL_UnloadObject(xlib);
    return created;
}

bool window_open(Window *window, Diagnostics *diag, WindowOptions options)
{
    *window = (Window){.options = options};
    if (!start_video(diag))
        return false;
    if (!create_despite_x_errors(window))
        return diag_error(diag, (Place){0}, "cannot open a window (%s); try a smaller --window",
                          SDL_GetError());
    /* Only now, because choosing a renderer can make the window three times. */
    SDL_ShowWindow(window->handle);
    /* SDL only imitates vsync in software, which the pacer does better. */
    if (window->has_gpu)
        SDL_RenderSetVSync(window->renderer, options.vsync);
    return window_remake_canvas(window, diag);
}

static void drop_canvas(Window *window)
{
    canvas_close(&window->canvas);
    if (window->target)
        SDL_DestroyTexture(window->target);
    window->target = NULL;
}

void window_close(Window *window)
{
    drop_canvas(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

void window_configure(Window *window, WindowOptions options)
{
    const WindowOptions old = window->options;
    const SDL_Point size = chosen_size(options);

    window->options = options;
    if (options.fullscreen != old.fullscreen)
        SDL_SetWindowFullscreen(window->handle,
                                options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (options.width != old.width || options.height != old.height) {
        SDL_SetWindowSize(window->handle, size.x, size.y);
        SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    if (options.vsync != old.vsync && window->has_gpu)
        SDL_RenderSetVSync(window->renderer, options.vsync);
}

void window_set_icon(const Window *window, const Pixels *icon)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->colors, icon->width, icon->height, 32, icon->width * (int)sizeof(Color),
        SDL_PIXELFORMAT_ARGB8888);

    if (surface)
        SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
}

SDL_Rect window_fit(int32_t width, int32_t height)
{
    const int32_t fitted_width = int_min(width, height * VIEW_WIDTH / VIEW_HEIGHT);
    const int32_t fitted_height = int_min(height, width * VIEW_HEIGHT / VIEW_WIDTH);

    return (SDL_Rect){(width - fitted_width) / 2, (height - fitted_height) / 2, fitted_width,
                      fitted_height};
}

/* In real pixels, which on a HiDPI display are more than the window's size. */
static SDL_Point output_size(const Window *window)
{
    SDL_Point size = {VIEW_WIDTH, VIEW_HEIGHT};

    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    return size;
}

static int32_t wanted_scale(const Window *window)
{
    const SDL_Point output = output_size(window);

    return window->has_gpu && window_fit(output.x, output.y).w > VIEW_WIDTH ? 2 : 1;
}

bool window_outgrew_canvas(const Window *window)
{
    return wanted_scale(window) != (int32_t)window->canvas.scale;
}

static bool make_target(Window *window)
{
    const int32_t scale = (int32_t)window->canvas.scale;

    window->target =
        SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                          window->has_gpu ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STREAMING,
                          VIEW_WIDTH * scale, VIEW_HEIGHT * scale);
    return window->target != NULL;
}

bool window_remake_canvas(Window *window, Diagnostics *diag)
{
    const int32_t scale = wanted_scale(window);

    drop_canvas(window);
    if (!canvas_open(&window->canvas, window->has_gpu ? window->renderer : NULL, (float)scale) ||
        (window->has_gpu && !make_target(window)))
        return diag_error(diag, (Place){0},
                          "cannot draw in the window (%s); try SDL_RENDER_DRIVER=software",
                          SDL_GetError());
    return true;
}

/* SDL forbids using the window's surface along with a renderer, but its software renderer presents
 * that very surface. This saves a copy of each frame. */
static bool draw_on_surface(const Window *window)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);

    if (!surface || surface->w != VIEW_WIDTH || surface->h != VIEW_HEIGHT ||
        surface->format->format != SDL_PIXELFORMAT_RGB888)
        return false;
    canvas_draw_on(&window->canvas, surface->pixels, surface->w, surface->h,
                   surface->pitch / (int)sizeof(Color));
    return true;
}

/* If that fails, the frame is drawn nowhere. */
static bool lock_target(Window *window)
{
    void *pixels = NULL;
    int pitch = 0;
    const bool locked = (window->target || make_target(window)) &&
                        SDL_LockTexture(window->target, NULL, &pixels, &pitch) == 0;

    canvas_draw_on(&window->canvas, pixels, VIEW_WIDTH, locked ? VIEW_HEIGHT : 0,
                   pitch / (int)sizeof(Color));
    return locked;
}

void window_begin_frame(Window *window)
{
    const SDL_Point output = output_size(window);
    /* A window of exactly the view's size needs no copy at all. */
    const bool fits = output.x == VIEW_WIDTH && output.y == VIEW_HEIGHT;

    if (window->has_gpu)
        window->is_drawing_on_target =
            !fits && SDL_SetRenderTarget(window->renderer, window->target) == 0;
    else
        window->is_drawing_on_target = !(fits && draw_on_surface(window)) && lock_target(window);
    canvas_look_at(&window->canvas, 0, 0);
}

static void show_target(const Window *window)
{
    if (window->has_gpu)
        SDL_SetRenderTarget(window->renderer, NULL);
    else
        SDL_UnlockTexture(window->target);

    const SDL_Point output = output_size(window);
    const SDL_Rect fit = window_fit(output.x, output.y);
    const SDL_Rect bars[] = {{0, 0, output.x, fit.y},
                             {0, fit.y + fit.h, output.x, output.y - fit.y - fit.h},
                             {0, 0, fit.x, output.y},
                             {fit.x + fit.w, 0, output.x - fit.x - fit.w, output.y}};

    SDL_SetRenderDrawBlendMode(window->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, 255);
    for (int32_t i = 0; i < COUNT_OF(bars); i++) {
        if (!SDL_RectEmpty(&bars[i]))
            SDL_RenderFillRect(window->renderer, &bars[i]);
    }
    SDL_SetTextureScaleMode(window->target, !window->has_gpu && fit.w % VIEW_WIDTH == 0
                                                ? SDL_ScaleModeNearest
                                                : SDL_ScaleModeLinear);
    SDL_RenderCopy(window->renderer, window->target, NULL, &fit);
}

void window_end_frame(Window *window)
{
    if (window->is_drawing_on_target)
        show_target(window);
    SDL_RenderPresent(window->renderer);
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

int64_t window_frame_period(const Window *window)
{
    SDL_DisplayMode mode;
    SDL_RendererInfo info;
    const bool knows_rate =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
        mode.refresh_rate >= 30;
    const int64_t period =
        NANOSECONDS_PER_SECOND / (knows_rate ? mode.refresh_rate : TICKS_PER_SECOND);
    const bool has_vsync = knows_rate && SDL_GetRendererInfo(window->renderer, &info) == 0 &&
                           (info.flags & SDL_RENDERER_PRESENTVSYNC);

    /* Where vsync works, it must be what holds a frame back, or the two would beat. */
    return has_vsync ? period * 9 / 10 : period;
}

SDL_FPoint window_to_view(const Window *window, int32_t x, int32_t y)
{
    SDL_Point size;

    SDL_GetWindowSize(window->handle, &size.x, &size.y);

    const SDL_Rect fit = window_fit(size.x, size.y);
    return (SDL_FPoint){(float)((x - fit.x) * VIEW_WIDTH) / (float)int_max(fit.w, 1),
                        (float)((y - fit.y) * VIEW_HEIGHT) / (float)int_max(fit.h, 1)};
}
