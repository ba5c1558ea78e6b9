#include "view/sprite.h"

#include <math.h>
#include <stdlib.h>

#include "view/color.h"
#include "view/resample.h"

enum { BLOCK_WIDTH = 20, BLOCK_HEIGHT = 10, SMALL_AREA = 1500 };

typedef enum Cover { COVER_NONE, COVER_PART, COVER_FULL } Cover;

static Cover cover_of(const Pixels *pixels, SDL_Rect block)
{
    Color all = COLOR_WHITE;
    Color any = 0;

    for (int32_t y = block.y; y < block.y + block.h; y++) {
        const Color *row = pixels->colors + (ptrdiff_t)y * pixels->width;
        for (int32_t x = block.x; x < block.x + block.w; x++) {
            all &= row[x];
            any |= row[x];
        }
    }
    if (color_alpha(any) == 0)
        return COVER_NONE;
    return color_alpha(all) == 255 ? COVER_FULL : COVER_PART;
}

/* Extends the last piece if the block continues it, sideways or down. */
static void add_piece(SDL_Rect *pieces, int32_t *count, SDL_Rect block)
{
    if (*count > 0 && pieces[*count - 1].y == block.y &&
        pieces[*count - 1].x + pieces[*count - 1].w == block.x)
        pieces[*count - 1].w += block.w;
    else
        pieces[(*count)++] = block;
    if (*count < 2)
        return;

    SDL_Rect *above = &pieces[*count - 2];
    const SDL_Rect *last = &pieces[*count - 1];
    if (above->x == last->x && above->w == last->w && above->y + above->h == last->y) {
        above->h += last->h;
        (*count)--;
    }
}

static bool cut_into_pieces(Sprite *sprite, const Pixels *pixels)
{
    const size_t most =
        (size_t)(pixels->width / BLOCK_WIDTH + 1) * (size_t)(pixels->height / BLOCK_HEIGHT + 1);
    SDL_Rect *opaque = malloc(2 * most * sizeof *opaque);
    int32_t blended_count = 0;

    if (!opaque)
        return false;

    SDL_Rect *blended = opaque + most;
    for (int32_t y = 0; y < pixels->height; y += BLOCK_HEIGHT) {
        for (int32_t x = 0; x < pixels->width; x += BLOCK_WIDTH) {
            const SDL_Rect block = {x, y, int_min(BLOCK_WIDTH, pixels->width - x),
                                    int_min(BLOCK_HEIGHT, pixels->height - y)};
            const Cover cover = cover_of(pixels, block);
            if (cover == COVER_FULL)
                add_piece(opaque, &sprite->opaque_count, block);
            else if (cover == COVER_PART)
                add_piece(blended, &blended_count, block);
        }
    }
    SDL_memmove(opaque + sprite->opaque_count, blended, (size_t)blended_count * sizeof *opaque);
    sprite->piece_count = sprite->opaque_count + blended_count;

    SDL_Rect *fitted = realloc(opaque, (size_t)(sprite->piece_count + 1) * sizeof *opaque);
    sprite->pieces = fitted ? fitted : opaque;
    return true;
}

static int real_length(const Canvas *canvas, float length)
{
    return (int)lroundf(length * canvas->scale);
}

bool sprite_bake(Sprite *sprite, const Canvas *canvas, const Pixels *pixels, Area area)
{
    const bool is_plain_copy = real_length(canvas, area.width) == pixels->width &&
                               real_length(canvas, area.height) == pixels->height;

    if (!canvas->is_software)
        pixels_bleed(pixels);
    sprite->area = area;
    sprite->texture = texture_from_pixels(canvas->renderer, pixels);
    if (!sprite->texture)
        return false;
    if (!canvas->is_software)
        SDL_SetTextureScaleMode(sprite->texture, SDL_ScaleModeLinear);
    if (canvas->is_software && is_plain_copy && pixels->width * pixels->height > SMALL_AREA)
        return cut_into_pieces(sprite, pixels);
    return true;
}

void sprite_unbake(Sprite *sprite)
{
    if (sprite->texture)
        SDL_DestroyTexture(sprite->texture);
    free(sprite->pieces);
    sprite->texture = NULL;
    sprite->pieces = NULL;
    sprite->piece_count = sprite->opaque_count = 0;
}

/* The point is rounded by itself, so that every frame of an animation sits on the same pixel. */
static SDL_Rect real_rect(const Canvas *canvas, Area area, SDL_Point at)
{
    return (SDL_Rect){at.x + real_length(canvas, area.x), at.y + real_length(canvas, area.y),
                      real_length(canvas, area.width), real_length(canvas, area.height)};
}

static bool is_on_canvas(const Canvas *canvas, SDL_Rect rect, int32_t margin)
{
    return rect.x + rect.w + margin > 0 &&
           (float)(rect.x - margin) < canvas->width * canvas->scale &&
           rect.y + rect.h + margin > 0 &&
           (float)(rect.y - margin) < canvas->height * canvas->scale;
}

void sprite_draw(const Canvas *canvas, const Sprite *sprite, float x, float y)
{
    if (!sprite || !sprite->texture)
        return;

    const SDL_Rect whole = real_rect(canvas, sprite->area, canvas_point(canvas, x, y));
    if (!is_on_canvas(canvas, whole, 0))
        return;
    if (!sprite->pieces) {
        SDL_RenderCopy(canvas->renderer, sprite->texture, NULL, &whole);
        return;
    }
    for (int32_t i = 0; i < sprite->piece_count; i++) {
        const SDL_Rect *piece = &sprite->pieces[i];
        const SDL_Rect to = {whole.x + piece->x, whole.y + piece->y, piece->w, piece->h};

        if (i == 0 || i == sprite->opaque_count)
            SDL_SetTextureBlendMode(sprite->texture, i < sprite->opaque_count
                                                         ? SDL_BLENDMODE_NONE
                                                         : SDL_BLENDMODE_BLEND);
        if (is_on_canvas(canvas, to, 0))
            SDL_RenderCopy(canvas->renderer, sprite->texture, piece, &to);
    }
}

void sprite_draw_styled(const Canvas *canvas, const Sprite *sprite, float x, float y, Style style)
{
    const Color tint = style.tint ? style.tint : COLOR_WHITE;

    if (!sprite || !sprite->texture ||
        (tint == COLOR_WHITE && style.stretch_x == 0 && style.stretch_y == 0 &&
         style.degrees == 0 && !style.flash)) {
        sprite_draw(canvas, sprite, x, y);
        return;
    }

    const Area area = sprite->area;
    const Area stretched = {area.x * (1 + style.stretch_x), area.y * (1 + style.stretch_y),
                            area.width * (1 + style.stretch_x),
                            area.height * (1 + style.stretch_y)};
    const SDL_Point at = canvas_point(canvas, x, y);
    const SDL_Rect to = real_rect(canvas, stretched, at);
    const SDL_Point pivot = {at.x - to.x, at.y - to.y};
    if (!is_on_canvas(canvas, to, style.degrees != 0 ? (to.w + to.h) / 4 : 0))
        return;

    texture_tint(sprite->texture, tint);
    if (style.degrees != 0)
        SDL_SetTextureScaleMode(sprite->texture, SDL_ScaleModeLinear);
    for (int32_t pass = 0; pass < (style.flash ? 3 : 1); pass++) {
        SDL_SetTextureBlendMode(sprite->texture,
                                pass == 0 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_ADD);
        SDL_RenderCopyEx(canvas->renderer, sprite->texture, NULL, &to, style.degrees, &pivot,
                         SDL_FLIP_NONE);
    }
    SDL_SetTextureBlendMode(sprite->texture, SDL_BLENDMODE_BLEND);
    texture_tint(sprite->texture, COLOR_WHITE);
}
