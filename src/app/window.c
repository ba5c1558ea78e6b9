#include "app/window.h"

#include "platform/clock.h"
#include "sim/units.h"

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

bool window_open(Window *window, Diagnostics *diag, WindowOptions options)
{
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);

    *window = (Window){.options = options};
    if (!video_driver_start(diag))
        return false;
    if (!video_driver_open(&window->video, chosen_size(options), flags))
        return diag_error(diag, (Place){0}, "cannot open a window (%s); try a smaller --window",
                          SDL_GetError());
    SDL_ShowWindow(window->video.window);
    /* The software renderer only imitates vsync with a timer, and the pacer is more even. */
    if (window->video.has_gpu)
        SDL_RenderSetVSync(window->video.renderer, options.vsync);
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
    video_driver_close(&window->video);
    *window = (Window){0};
}

void window_configure(Window *window, WindowOptions options)
{
    const WindowOptions old = window->options;
    const SDL_Point size = chosen_size(options);

    window->options = options;
    if (options.fullscreen != old.fullscreen)
        SDL_SetWindowFullscreen(window->video.window,
                                options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (options.width != old.width || options.height != old.height) {
        SDL_SetWindowSize(window->video.window, size.x, size.y);
        SDL_SetWindowPosition(window->video.window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    if (options.vsync != old.vsync && window->video.has_gpu)
        SDL_RenderSetVSync(window->video.renderer, options.vsync);
}

void window_set_icon(const Window *window, const Pixels *icon)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->colors, icon->width, icon->height, 32, icon->width * (int)sizeof(Color),
        SDL_PIXELFORMAT_ARGB8888);

    if (surface)
        SDL_SetWindowIcon(window->video.window, surface);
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

    SDL_GetRendererOutputSize(window->video.renderer, &size.x, &size.y);
    return size;
}

static int32_t wanted_scale(const Window *window)
{
    const SDL_Point output = output_size(window);

    return window->video.has_gpu && window_fit(output.x, output.y).w > VIEW_WIDTH ? 2 : 1;
}

bool window_outgrew_canvas(const Window *window)
{
    return wanted_scale(window) != (int32_t)window->canvas.scale;
}

static bool make_target(Window *window)
{
    const int32_t scale = (int32_t)window->canvas.scale;

    window->target = SDL_CreateTexture(window->video.renderer, SDL_PIXELFORMAT_RGB888,
                                       window->video.has_gpu ? SDL_TEXTUREACCESS_TARGET
                                                             : SDL_TEXTUREACCESS_STREAMING,
                                       VIEW_WIDTH * scale, VIEW_HEIGHT * scale);
    return window->target != NULL;
}

bool window_remake_canvas(Window *window, Diagnostics *diag)
{
    const int32_t scale = wanted_scale(window);

    drop_canvas(window);
    if (!canvas_open(&window->canvas, window->video.has_gpu ? window->video.renderer : NULL,
                     (float)scale) ||
        (window->video.has_gpu && !make_target(window)))
        return diag_error(diag, (Place){0},
                          "cannot draw in the window (%s); try SDL_RENDER_DRIVER=software",
                          SDL_GetError());
    return true;
}

/* SDL forbids using the window's surface along with a renderer, but its software renderer presents
 * that very surface. This saves a copy of each frame. */
static bool draw_on_surface(const Window *window)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(window->video.window);

    if (!surface || surface->w != VIEW_WIDTH || surface->h != VIEW_HEIGHT ||
        surface->format->format != SDL_PIXELFORMAT_RGB888)
        return false;
    canvas_draw_on(&window->canvas, surface->pixels, surface->w, surface->h,
                   surface->pitch / (int)sizeof(Color));
    return true;
}

/* Points the canvas at the target's pixels. On failure the canvas is empty, so nothing is drawn. */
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

    if (window->video.has_gpu)
        window->is_drawing_on_target =
            !fits && SDL_SetRenderTarget(window->video.renderer, window->target) == 0;
    else
        window->is_drawing_on_target = !(fits && draw_on_surface(window)) && lock_target(window);
    canvas_look_at(&window->canvas, 0, 0);
}

static void show_target(const Window *window)
{
    if (window->video.has_gpu)
        SDL_SetRenderTarget(window->video.renderer, NULL);
    else
        SDL_UnlockTexture(window->target);

    const SDL_Point output = output_size(window);
    const SDL_Rect fit = window_fit(output.x, output.y);
    const SDL_Rect bars[] = {{0, 0, output.x, fit.y},
                             {0, fit.y + fit.h, output.x, output.y - fit.y - fit.h},
                             {0, 0, fit.x, output.y},
                             {fit.x + fit.w, 0, output.x - fit.x - fit.w, output.y}};

    SDL_SetRenderDrawBlendMode(window->video.renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(window->video.renderer, 0, 0, 0, 255);
    for (int32_t i = 0; i < COUNT_OF(bars); i++) {
        if (!SDL_RectEmpty(&bars[i]))
            SDL_RenderFillRect(window->video.renderer, &bars[i]);
    }
    SDL_SetTextureScaleMode(window->target, !window->video.has_gpu && fit.w % VIEW_WIDTH == 0
                                                ? SDL_ScaleModeNearest
                                                : SDL_ScaleModeLinear);
    SDL_RenderCopy(window->video.renderer, window->target, NULL, &fit);
}

void window_end_frame(Window *window)
{
    if (window->is_drawing_on_target)
        show_target(window);
    SDL_RenderPresent(window->video.renderer);
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->video.window) &
            (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

int64_t window_frame_period(const Window *window)
{
    SDL_DisplayMode mode;
    SDL_RendererInfo info;
    const bool knows_rate =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->video.window), &mode) == 0 &&
        mode.refresh_rate >= 30;
    const int64_t period =
        NANOSECONDS_PER_SECOND / (knows_rate ? mode.refresh_rate : TICKS_PER_SECOND);
    const bool has_vsync = knows_rate && SDL_GetRendererInfo(window->video.renderer, &info) == 0 &&
                           (info.flags & SDL_RENDERER_PRESENTVSYNC);

    /* With vsync, aim a little short, so that vsync sets the pace and our sleep never misses it. */
    return has_vsync ? period * 9 / 10 : period;
}

SDL_FPoint window_to_view(const Window *window, int32_t x, int32_t y)
{
    SDL_Point size;

    SDL_GetWindowSize(window->video.window, &size.x, &size.y);

    const SDL_Rect fit = window_fit(size.x, size.y);
    return (SDL_FPoint){(float)((x - fit.x) * VIEW_WIDTH) / (float)int_max(fit.w, 1),
                        (float)((y - fit.y) * VIEW_HEIGHT) / (float)int_max(fit.h, 1)};
}
