/* The test's scratch folder as a pack that lies over the game's assets, and small files for it. */
#ifndef SUPPORT_PACK_H
#define SUPPORT_PACK_H

#include "content/loader.h"
#include "support/test.h"

/* A new loader with its own silent Diagnostics. It can decode the pictures below, without SDL. */
Loader *pack_loader(void);

/* Writes text in which ' stands for ", so that JSON reads well in C. Returns the path. */
const char *pack_write(const char *name, const char *text);
/* `count` copies of `item`, in which a # stands for the copy's number. */
const char *pack_repeat(const char *item, int32_t count);

/* Writes a black BMP. */
const char *pack_picture(const char *name, int32_t width, int32_t height);
/* Writes a BMP from a character for each pixel, row by row: # is white, and the rest are black. */
const char *pack_drawing(const char *name, int32_t width, const char *pixels);

/* A Tiled map of 10x5 cells of 40 px, whose floor at y = 160 has a pit from x = 240 to 320. */
const char *pack_map(const char *name, const char *objects, const char *properties);
#define START_AND_EXIT                             \
    "<object id='1' type='start' x='60' y='160'/>" \
    "<object id='2' type='exit' x='360' y='160'/>"

#define assert_rect(rect, left, top, wide, high) \
    assert_memory_equal(&(rect), (&(Rect){left, top, wide, high}), sizeof(Rect))
/* The edges are in whole world pixels. */
#define assert_box_pixels(box, left, top, right, bottom) \
    assert_memory_equal(&(box), (&(Box){PX(left), PX(top), PX(right), PX(bottom)}), sizeof(Box))

#endif
