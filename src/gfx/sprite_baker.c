#include "gfx/sprite_baker.h"

#include <math.h>
#include <stdlib.h>

enum { PIXEL_LIMIT = 128000000 };
static const float least_scale = 0.25F;
static const float usual_scale = 2; /* That of the art itself. Down to it, no detail is lost. */

/* What the two threads share. */
typedef struct SpriteBaker {
    Detail detail;
    SDL_mutex *queue_lock, *decoder_lock;
    BakeSource *next;
} SpriteBaker;

typedef struct Worker {
    SpriteBaker *baker;
    Diagnostics *diag;
    bool may_make_textures; /* With a GPU, only the calling thread may. */
} Worker;

static bool report_no_texture(Diagnostics *diag, const BakeOrder *order)
{
    return diag_error(diag, (Place){order->order.image->path, 0},
                      "cannot make a texture of it (%s); try a smaller image", SDL_GetError());
}

static bool make_texture(const Worker *worker, BakeOrder *order)
{
    const Cutout cutout = order->held;

    if (!cutout.pixels.colors)
        return true;
    order->held = (Cutout){0};
    order->sprite->is_baked =
        sprite_bake(order->sprite, worker->baker->detail.canvas, &cutout.pixels, cutout.area);
    free(cutout.pixels.colors);
    return order->sprite->is_baked || report_no_texture(worker->diag, order);
}

static bool bake_order(const Worker *worker, BakeOrder *order, const Picture *picture)
{
    if (!order_cut(&order->order, worker->baker->detail, picture, &order->held))
        return report_no_texture(worker->diag, order);
    order->sprite->is_baked = true;
    return !worker->may_make_textures || make_texture(worker, order);
}

/* One at a time: see picture_open. */
static Picture *decode(const Worker *worker, const Image *image)
{
    SDL_LockMutex(worker->baker->decoder_lock);

    Picture *picture = picture_open(worker->diag, image);
    SDL_UnlockMutex(worker->baker->decoder_lock);
    return picture;
}

static bool bake_source(const Worker *worker, const BakeSource *source)
{
    Picture *picture = NULL;
    bool baked = true;

    for (BakeOrder *order = source->orders; order && baked; order = order->next) {
        if (order->sprite->is_baked)
            continue;
        picture = picture ? picture : decode(worker, source->image);
        baked = picture && bake_order(worker, order, picture);
    }
    picture_close(picture);
    return baked;
}

/* The next source in the queue, or NULL. A failure empties the queue for both threads. */
static const BakeSource *take_source(SpriteBaker *baker, bool has_failed)
{
    SDL_LockMutex(baker->queue_lock);

    const BakeSource *source = has_failed ? NULL : baker->next;
    baker->next = source ? source->next : NULL;
    SDL_UnlockMutex(baker->queue_lock);
    return source;
}

static bool bake_sources(const Worker *worker)
{
    bool baked = true;

    for (const BakeSource *source = NULL; (source = take_source(worker->baker, !baked));)
        baked = bake_source(worker, source);
    return baked;
}

static int bake_on_second_thread(void *baker)
{
    const bool has_gpu = ((const SpriteBaker *)baker)->detail.canvas->renderer != NULL;

    return bake_sources(&(Worker){baker, &(Diagnostics){0}, !has_gpu});
}

/* Stops at the first failure without reporting it. bake_sprites does that. */
static void bake_in_two_threads(SpriteBaker *baker)
{
    const Worker worker = {baker, &(Diagnostics){0}, true};
    BakeSource *first = baker->next;
    SDL_Thread *second = SDL_CreateThread(bake_on_second_thread, "sprite baker", baker);

    bake_sources(&worker);
    SDL_WaitThread(second, NULL);
    for (const BakeSource *source = first; source; source = source->next) {
        for (BakeOrder *order = source->orders; order; order = order->next)
            make_texture(&worker, order);
    }
}

/* Also gives the image that takes the most of them. */
static uint64_t count_pixels(const BakeSource *first, Detail detail, Place *heaviest)
{
    uint64_t total = 0;
    uint64_t most = 0;

    for (const BakeSource *source = first; source; source = source->next) {
        uint64_t count = 0;

        for (const BakeOrder *order = source->orders; order; order = order->next)
            count += order->sprite->is_baked ? 0 : order_pixel_count(&order->order, detail);
        if (count > most) {
            most = count;
            heaviest->file = source->image->path;
        }
        total += count;
    }
    return total;
}

/* Halves the scale until the sprites fit within PIXEL_LIMIT. A larger window is allowed more,
 * in step with its width, so that the game's own levels are sharp at 4K. */
static bool fit_scale(Diagnostics *diag, const BakeSource *first, Detail *detail)
{
    const float wanted = detail->scale;
    Place heaviest = {0};

    while ((float)count_pixels(first, *detail, &heaviest) >
           (float)PIXEL_LIMIT * fmaxf(detail->scale / usual_scale, 1)) {
        detail->scale /= 2;
        if (detail->scale < least_scale)
            return diag_error(diag, heaviest,
                              "this level's pictures come to more than %d million pixels, even at "
                              "a lower scale; use fewer or smaller ones",
                              PIXEL_LIMIT / 1000000);
    }
    if (detail->scale < fminf(wanted, usual_scale))
        diag_warning(diag, heaviest,
                     "this level's pictures come to more than %d million pixels, so they are drawn "
                     "at 1/%.0f of the usual detail; use fewer or smaller ones",
                     PIXEL_LIMIT / 1000000, (double)(wanted / detail->scale));
    return true;
}

bool bake_sprites(const Canvas *canvas, Diagnostics *diag, BakeSource *first)
{
    Detail detail = {canvas, canvas->scale};

    if (!fit_scale(diag, first, &detail))
        return false;

    SpriteBaker baker = {detail, SDL_CreateMutex(), SDL_CreateMutex(), first};
    bool baked = (baker.queue_lock && baker.decoder_lock) || diag_out_of_memory(diag, (Place){0});

    if (baked) {
        bake_in_two_threads(&baker);
        /* What failed is tried again on this thread alone, so that its error is reported once. */
        baker.next = first;
        baked = bake_sources(&(Worker){&baker, diag, true});
    }
    SDL_DestroyMutex(baker.queue_lock);
    SDL_DestroyMutex(baker.decoder_lock);
    return baked;
}
