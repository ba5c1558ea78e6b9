#include "app/window.h"

#include "gfx/software/stretch.h"
#include "platform/clock.h"
#include "sim/units.h"

#define SETTLING_TIME (NANOSECONDS_PER_SECOND / 4)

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

void window_close(Window *window)
{
    canvas_close(&window->canvas);
    SDL_FreeSurface(window->small);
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

/* In real pixels, which on a HiDPI display are more than the window's size. */
static SDL_Point output_size(const Window *window)
{
    SDL_Point size = {VIEW_WIDTH, VIEW_HEIGHT};

    SDL_GetRendererOutputSize(window->video.renderer, &size.x, &size.y);
    return size;
}

static Framing framing_now(const Window *window)
{
    const SDL_Point output = output_size(window);

    return framing_of(output.x, output.y);
}

static float wanted_scale(const Window *window)
{
    return window->video.has_gpu ? framing_native_scale(framing_now(window)) : 1;
}

bool window_outgrew_canvas(Window *window, int64_t now)
{
    const SDL_Point size = output_size(window);

    if (size.x != window->last_size.x || size.y != window->last_size.y) {
        window->last_size = size;
        window->resized_at = now;
    }
    return now - window->resized_at >= SETTLING_TIME &&
           wanted_scale(window) != window->canvas.scale;
}

bool window_remake_canvas(Window *window, Diagnostics *diag)
{
    canvas_close(&window->canvas);
    if (!canvas_open(&window->canvas, window->video.has_gpu ? window->video.renderer : NULL,
                     wanted_scale(window)))
        return diag_error(diag, (Place){0},
                          "cannot draw in the window (%s); try SDL_RENDER_DRIVER=software",
                          SDL_GetError());
    canvas_resize(&window->canvas, framing_canvas_size(framing_now(window), window->canvas.scale));
    return true;
}

static SDL_Rect picture_rect(const Window *window)
{
    const Rect picture = window->framing.picture;

    return (SDL_Rect){picture.x, picture.y, picture.width, picture.height};
}

/* A part of a surface. It is empty unless the surface holds all of it, in the canvas's format. */
static Raster raster_on(const SDL_Surface *surface, Rect part)
{
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888 ||
        part.x + part.width > surface->w || part.y + part.height > surface->h)
        return (Raster){0};

    const ptrdiff_t pitch = surface->pitch / (int)sizeof(Color);
    const Rect whole = {0, 0, part.width, part.height};
    return (Raster){(Color *)surface->pixels + part.y * pitch + part.x, part.width, part.height,
                    pitch, whole};
}

/* SDL forbids using the window's surface along with a renderer, but its software renderer presents
 * that very surface. This saves a copy of each frame. */
static Raster raster_on_window(const Window *window)
{
    return raster_on(SDL_GetWindowSurface(window->video.window), window->framing.picture);
}

/* If memory runs out the canvas is empty, so nothing is drawn. */
static void begin_in_software(Window *window, SDL_Point size)
{
    const Raster direct = raster_on_window(window);
    const bool fits = direct.width == size.x && direct.height == size.y;

    if (window->small && (fits || window->small->w != size.x || window->small->h != size.y)) {
        SDL_FreeSurface(window->small);
        window->small = NULL;
    }
    if (!fits && !window->small)
        window->small =
            SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    *window->canvas.raster = fits ? direct : raster_on(window->small, (Rect){0, 0, size.x, size.y});
}

static void end_in_software(const Window *window)
{
    const Raster picture = raster_on_window(window);
    SDL_Rect rect = picture_rect(window);

    if (!window->small)
        return;
    if (picture.colors)
        raster_stretch(window->canvas.raster, &picture);
    else
        SDL_BlitScaled(window->small, NULL, SDL_GetWindowSurface(window->video.window), &rect);
}

/* The canvas is of the picture's size, unless a resize has yet to settle or there is no native
 * scale for it. */
static void begin_on_gpu(const Window *window, SDL_Point size)
{
    const SDL_Rect picture = picture_rect(window);

    SDL_SetRenderDrawColor(window->video.renderer, 0, 0, 0, 255);
    SDL_RenderClear(window->video.renderer);
    SDL_RenderSetViewport(window->video.renderer, &picture);
    SDL_RenderSetScale(window->video.renderer, (float)picture.w / (float)size.x,
                       (float)picture.h / (float)size.y);
}

static void end_on_gpu(const Window *window)
{
    SDL_RenderSetScale(window->video.renderer, 1, 1);
    SDL_RenderSetViewport(window->video.renderer, NULL);
}

void window_begin_frame(Window *window)
{
    window->framing = framing_now(window);

    const SDL_Point size = framing_canvas_size(window->framing, window->canvas.scale);
    canvas_resize(&window->canvas, size);
    if (window->video.has_gpu)
        begin_on_gpu(window, size);
    else
        begin_in_software(window, size);
}

static void fill_bars(const Window *window)
{
    const SDL_Point output = output_size(window);
    const SDL_Rect fit = picture_rect(window);
    const SDL_Rect bars[] = {{0, 0, output.x, fit.y},
                             {0, fit.y + fit.h, output.x, output.y - fit.y - fit.h},
                             {0, 0, fit.x, output.y},
                             {fit.x + fit.w, 0, output.x - fit.x - fit.w, output.y}};

    SDL_FillRects(SDL_GetWindowSurface(window->video.window), bars, COUNT_OF(bars), 0);
}

void window_end_frame(const Window *window)
{
    if (window->video.has_gpu) {
        end_on_gpu(window);
    } else {
        end_in_software(window);
        fill_bars(window);
    }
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

    const SDL_Point output = output_size(window);
    return framing_to_playfield(framing_now(window),
                                (float)(x * output.x) / (float)int_max(size.x, 1),
                                (float)(y * output.y) / (float)int_max(size.y, 1));
}
