#include "gfx/sprite_baker.h"

#include <stdlib.h>

enum { PIXEL_LIMIT = 128000000 };

/* What the two threads share. */
typedef struct Oven {
    const Canvas *canvas;
    SDL_mutex *queue_lock, *decoder_lock;
    OvenSource *next;
    SDL_atomic_t pixel_count;
} Oven;

typedef struct Baker {
    Oven *oven;
    Diagnostics *diag;
    bool may_finish; /* Whether it can make a sprite of what it cuts. */
} Baker;

static bool report_no_texture(Diagnostics *diag, const OvenOrder *order)
{
    return diag_error(diag, (Place){order->order.image->path, 0},
                      "cannot make a texture of it (%s); try a smaller image", SDL_GetError());
}

static bool finish(const Baker *baker, OvenOrder *order)
{
    const Cutting cutting = order->held;

    if (!cutting.pixels.colors)
        return true;
    order->held = (Cutting){0};
    order->sprite->is_baked =
        sprite_bake(order->sprite, baker->oven->canvas, &cutting.pixels, cutting.area);
    free(cutting.pixels.colors);
    return order->sprite->is_baked || report_no_texture(baker->diag, order);
}

static bool bake_order(const Baker *baker, OvenOrder *order, const Picture *picture)
{
    const Canvas *canvas = baker->oven->canvas;
    const int count = (int)order_pixel_count(&order->order, canvas);

    if (SDL_AtomicAdd(&baker->oven->pixel_count, count) + count > PIXEL_LIMIT)
        return diag_error(baker->diag, (Place){order->order.image->path, 0},
                          "this level's pictures come to more than %d million pixels as drawn; "
                          "use fewer or smaller ones",
                          PIXEL_LIMIT / 1000000);
    if (!order_cut(&order->order, canvas, picture, &order->held))
        return report_no_texture(baker->diag, order);
    order->sprite->is_baked = true;
    return !baker->may_finish || finish(baker, order);
}

static Picture *decode(const Baker *baker, const Image *image)
{
    SDL_LockMutex(baker->oven->decoder_lock);

    Picture *picture = picture_open(baker->diag, image);
    SDL_UnlockMutex(baker->oven->decoder_lock);
    return picture;
}

static bool bake_source(const Baker *baker, const OvenSource *source)
{
    Picture *picture = NULL;
    bool baked = true;

    for (OvenOrder *order = source->orders; order && baked; order = order->next) {
        if (order->sprite->is_baked)
            continue;
        picture = picture ? picture : decode(baker, source->image);
        baked = picture && bake_order(baker, order, picture);
    }
    picture_close(picture);
    return baked;
}

/* The next source that nobody has taken, or NULL. After a failure, nobody gets another. */
static const OvenSource *take_source(Oven *oven, bool has_failed)
{
    SDL_LockMutex(oven->queue_lock);

    const OvenSource *source = has_failed ? NULL : oven->next;
    oven->next = source ? source->next : NULL;
    SDL_UnlockMutex(oven->queue_lock);
    return source;
}

static bool bake_sources(const Baker *baker)
{
    bool baked = true;

    for (const OvenSource *source = NULL; (source = take_source(baker->oven, !baked));)
        baked = bake_source(baker, source);
    return baked;
}

static int bake_beside(void *oven)
{
    const bool has_gpu = ((const Oven *)oven)->canvas->renderer != NULL;

    return bake_sources(&(Baker){oven, &(Diagnostics){0}, !has_gpu});
}

/* Does all that it can, and says nothing. */
static void bake_in_two_threads(Oven *oven)
{
    const Baker baker = {oven, &(Diagnostics){0}, true};
    OvenSource *first = oven->next;
    SDL_Thread *second = SDL_CreateThread(bake_beside, "oven", oven);

    bake_sources(&baker);
    SDL_WaitThread(second, NULL);
    for (const OvenSource *source = first; source; source = source->next) {
        for (OvenOrder *order = source->orders; order; order = order->next)
            finish(&baker, order);
    }
}

bool oven_bake(const Canvas *canvas, Diagnostics *diag, OvenSource *first)
{
    Oven oven = {canvas, SDL_CreateMutex(), SDL_CreateMutex(), .next = first};
    bool baked = (oven.queue_lock && oven.decoder_lock) || diag_out_of_memory(diag, (Place){0});

    if (baked) {
        bake_in_two_threads(&oven);
        /* Whatever failed is tried again here, so that its error is heard, and heard once. */
        oven.next = first;
        baked = bake_sources(&(Baker){&oven, diag, true});
    }
    SDL_DestroyMutex(oven.queue_lock);
    SDL_DestroyMutex(oven.decoder_lock);
    return baked;
}
