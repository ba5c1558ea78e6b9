#include "gfx/texture.h"

#include "gfx/color.h"
#include "gfx/resample.h"

static bool make_texture(Texture *texture, SDL_Renderer *renderer, const Pixels *pixels)
{
    pixels_bleed(pixels);
    texture->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_STATIC, pixels->width, pixels->height);
    return texture->texture &&
           SDL_UpdateTexture(texture->texture, NULL, pixels->colors,
                             pixels->width * (int)sizeof(Color)) == 0 &&
           SDL_SetTextureScaleMode(texture->texture, SDL_ScaleModeLinear) == 0;
}

bool texture_make(Texture *texture, SDL_Renderer *renderer, const Pixels *pixels)
{
    *texture = (Texture){0};
    if (renderer ? make_texture(texture, renderer, pixels) : bitmap_make(&texture->bitmap, pixels))
        return true;
    if (!renderer)
        SDL_OutOfMemory();
    texture_free(texture);
    return false;
}

void texture_free(Texture *texture)
{
    if (texture->texture)
        SDL_DestroyTexture(texture->texture);
    bitmap_free(&texture->bitmap);
    *texture = (Texture){0};
}

void texture_draw_gpu(SDL_Renderer *renderer, SDL_Texture *texture, const Placement *placement,
                      ColorMod mod)
{
    const SDL_Rect to = {placement->rect.x, placement->rect.y, placement->rect.width,
                         placement->rect.height};
    const SDL_Point pivot = {placement->pivot_x - to.x, placement->pivot_y - to.y};
    const SDL_RendererFlip flip = (placement->is_mirrored ? SDL_FLIP_HORIZONTAL : 0) |
                                  (placement->is_upside_down ? SDL_FLIP_VERTICAL : 0);

    SDL_SetTextureColorMod(texture, color_channel(mod.tint, 16), color_channel(mod.tint, 8),
                           color_channel(mod.tint, 0));
    SDL_SetTextureAlphaMod(texture, color_alpha(mod.tint));
    for (int32_t pass = 0; pass < (mod.flash ? 3 : 1); pass++) {
        SDL_SetTextureBlendMode(texture, pass == 0 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_ADD);
        SDL_RenderCopyEx(renderer, texture, NULL, &to, placement->degrees, &pivot, flip);
    }
}
