/* A kind's picture for Tiled, cut from its sheet. */
#ifndef CLI_PACK_ICON_H
#define CLI_PACK_ICON_H

#include "content/sheet/sheet.h"

/* Image pixels to a world pixel: that of the game's tilesets, and so of a pack's maps. */
enum { ICON_SCALE = 2 };

typedef struct Icon {
    struct {
        const SheetFrame *frame;
        int32_t shift; /* To the right, in world pixels. */
    } parts[24];
    int32_t part_count;
    Color tint; /* 0 for none. */
    /* How far the picture reaches from the object's position, in image pixels. */
    int32_t aside, above, below;
} Icon;

/* Lays out a kind as it first appears, or in the animation `pose` if it has that one.
 * `tuning` has the values of its figures. */
bool icon_plan(Loader *loader, const Kind *kind, const int32_t *tuning, const char *pose,
               Icon *icon);
/* Paints into `pixels`, whose colours the caller frees. The object's position is in the middle,
 * `below` pixels from the bottom. */
bool icon_paint(Diagnostics *diag, const Icon *icon, int32_t below, Pixels *pixels);

#endif
