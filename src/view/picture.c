#include "view/picture.h"

#include <math.h>

SDL_FPoint picture_corner(const Canvas *canvas, const Level *level, SDL_FPoint camera)
{
    const Area bounds = area_of(level_bounds(level));
    const Area screen = canvas_screen(canvas);
    const float spare = fmaxf(bounds.width, VIEW_WIDTH) - screen.width;
    const float left = spare < 0 ? spare / 2 : fmaxf(0, fminf(camera.x + screen.x, spare));
    const float highest = fminf(bounds.height - VIEW_HEIGHT, 0);
    const float top = fmaxf(highest, fminf(camera.y + screen.y, bounds.height - screen.height));

    return (SDL_FPoint){left - screen.x, top - screen.y};
}

Area picture_area(const Canvas *canvas, const Level *level, const World *world)
{
    const Area screen = canvas_screen(canvas);
    const SDL_FPoint corner = picture_corner(
        canvas, level, (SDL_FPoint){pixels_of(world->camera.x), pixels_of(world->camera.y)});

    return (Area){corner.x + screen.x, corner.y + screen.y, screen.width, screen.height};
}
