#include "gfx/sprite.h"

#include <math.h>

bool sprite_bake(Sprite *sprite, const Canvas *canvas, const Pixels *pixels, Area area)
{
    sprite->area = area;
    return texture_make(&sprite->texture, canvas->renderer, pixels);
}

void sprite_free_texture(Sprite *sprite)
{
    texture_free(&sprite->texture);
}

Area sprite_area(const Sprite *sprite)
{
    Area area = sprite->mirror_of ? sprite->mirror_of->area : sprite->area;

    area.x = sprite->mirror_of ? -area.x - area.width : area.x;
    return area;
}

bool sprite_is_blank(const Sprite *sprite)
{
    const Sprite *shown = sprite && sprite->mirror_of ? sprite->mirror_of : sprite;

    return !shown || !(shown->texture.texture || shown->texture.bitmap.colors);
}

Area sprite_solid_area(const Sprite *sprite)
{
    if (!sprite || !sprite->texture.bitmap.colors)
        return (Area){0};

    const Area area = sprite->area;
    const Bitmap *bitmap = &sprite->texture.bitmap;
    const float open = area.height * (float)bitmap->solid_from / (float)bitmap->height;
    return (Area){area.x, area.y + open, area.width, area.height - open};
}

static int32_t real_length(const Canvas *canvas, float length)
{
    return (int32_t)(length * canvas->scale +
                     copysignf(0.5F, length)); /* As lroundf, but inline. */
}

/* Whether it may show, however it is turned. */
static bool is_on_canvas(const Canvas *canvas, const Placement *placement)
{
    const Rect rect = placement->rect;
    const int32_t margin = placement->degrees != 0 ? (rect.width + rect.height) / 2 : 0;

    return rect.x + rect.width + margin > 0 &&
           (float)(rect.x - margin) < canvas->width * canvas->scale &&
           rect.y + rect.height + margin > 0 &&
           (float)(rect.y - margin) < canvas->height * canvas->scale;
}

void sprite_draw(const Canvas *canvas, const Sprite *sprite, float x, float y)
{
    sprite_draw_styled(canvas, sprite, x, y, (Style){0});
}

static Placement place(const Canvas *canvas, const Sprite *sprite, float x, float y, Style style)
{
    /* The point is rounded by itself, so that every frame of an animation sits on one pixel. */
    const SDL_Point at = canvas_point(canvas, x, y);
    const Area area = sprite_area(sprite);
    const Rect rect = {real_length(canvas, area.x * (1 + style.stretch_x)),
                       real_length(canvas, area.y * (1 + style.stretch_y)),
                       real_length(canvas, area.width * (1 + style.stretch_x)),
                       real_length(canvas, area.height * (1 + style.stretch_y))};

    return (Placement){{at.x + (style.is_mirrored ? -rect.x - rect.width : rect.x),
                        at.y + (style.is_upside_down ? -rect.y - rect.height : rect.y), rect.width,
                        rect.height},
                       (sprite->mirror_of != NULL) != style.is_mirrored,
                       style.degrees,
                       .pivot_x = at.x,
                       .pivot_y = at.y,
                       .is_upside_down = style.is_upside_down};
}

static void draw_placed(const Canvas *canvas, const Sprite *sprite, const Placement *placement,
                        Style style)
{
    const Sprite *shown = sprite->mirror_of ? sprite->mirror_of : sprite;

    if (is_on_canvas(canvas, placement))
        canvas_draw_texture(canvas, &shown->texture, placement,
                            (ColorMod){style.tint ? style.tint : COLOR_WHITE, style.flash});
}

void sprite_draw_styled(const Canvas *canvas, const Sprite *sprite, float x, float y, Style style)
{
    if (sprite_is_blank(sprite))
        return;

    const Placement placement = place(canvas, sprite, x, y, style);
    draw_placed(canvas, sprite, &placement, style);
}

void sprite_draw_extended(const Canvas *canvas, const Sprite *sprite, float x, float y)
{
    if (sprite_is_blank(sprite))
        return;

    const Placement middle = place(canvas, sprite, x, y, (Style){0});
    for (int32_t down = -1; down <= 1; down++) {
        for (int32_t across = -1; across <= 1; across++) {
            Placement copy = middle;

            copy.rect.x += across * middle.rect.width;
            copy.rect.y += down * middle.rect.height;
            copy.is_mirrored ^= across != 0;
            copy.is_upside_down = down != 0;
            draw_placed(canvas, sprite, &copy, (Style){0});
        }
    }
}
