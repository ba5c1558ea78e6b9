/* What both sheet formats share. A reader describes frames in image pixels, one animation after
 * another, and the builder turns them into a Sheet in world pixels. */
#ifndef CONTENT_SHEET_BUILDER_H
#define CONTENT_SHEET_BUILDER_H

#include "content/sheet/sheet.h"

enum {
    SHEET_STEP_LIMIT = 262144, /* In all animations together. */
    SHEET_NAME_LIMIT = 100,    /* Bytes in an animation's name. */
    SHEET_SCALE_LIMIT = 64     /* Either way: 1/64 to 64. */
};

typedef struct ShapeSpec {
    ShapeKind kind;
    Rect box;          /* SHAPE_BOX: from the top left of the frame's source. */
    const Image *mask; /* SHAPE_MASK: laid out like the frame's image. */
} ShapeSpec;

typedef struct FrameSpec {
    Place place;
    const Image *image;
    Rect source;
    double pivot_x, pivot_y; /* From the top left of the source. */
    double scale;            /* Image pixels to a world pixel. */
    int32_t duration;
    const char *event; /* In the loader's arena. May be NULL. */
    ShapeSpec shape;
    const SheetPiece *pieces; /* In the loader's arena. */
    int32_t piece_count;
} FrameSpec;

/* An animation that is still gaining steps. */
typedef struct DraftAnimation {
    Place place;
    const char *name, *next;
    bool loops;
    AnimationStep *steps;
    SheetFrame *frames;
    int32_t step_count;
} DraftAnimation;

typedef struct SheetBuilder {
    Loader *loader;
    const char *path;
    Arena scratch; /* The reader may use it too. Freed by sheet_finish. */
    int32_t errors_before;
    bool lacks_image; /* The loader reports a broken image only the first time it is asked. */
    bool stopped;     /* A limit was passed or memory ran out, so the reader should stop. */

    DraftAnimation *animations;
    int32_t animation_count;
    int32_t step_count;

    struct Stencil *stencils; /* The mask images that have been decoded. */
    int64_t mask_pixels;      /* Pixels of masks read and made so far, for their limit. */
} SheetBuilder;

/* The two readers. */
void sheet_read_xml(SheetBuilder *builder);
void sheet_read_aseprite(SheetBuilder *builder);

/* The file of a picture that the sheet names: the path as written, or else its bare name beside the
 * sheet, in case the path is from another computer. NULL, with no message, if neither exists. */
const char *sheet_find_picture(SheetBuilder *builder, Place place, const char *reference);
/* The image file with the sheet's own name. NULL, silently, if there is none. */
const char *sheet_find_own_picture(SheetBuilder *builder);
/* The image of one animation, frame or mask. NULL after an error. */
const Image *sheet_image(SheetBuilder *builder, Place place, const char *reference);
/* The image of the whole sheet, which falls back on its own name. `reference` may be NULL. */
const Image *sheet_main_image(SheetBuilder *builder, Place place, const char *reference);
/* Whether a file is among the game's own sprites, and not a pack's. */
bool sheet_is_games_own(SheetBuilder *builder, const char *path);
bool sheet_image_holds(const Image *image, Rect source);
/* Whether the frame is inside its image. If not, reports it as `label`. */
bool sheet_frame_fits(SheetBuilder *builder, const FrameSpec *spec, const char *label);

/* False once the builder has stopped, or there are more errors than would be shown. */
bool sheet_goes_on(const SheetBuilder *builder);
/* A copy of `text` that lives as long as the sheet. NULL for NULL or "". */
const char *sheet_keep_text(SheetBuilder *builder, const char *text);
/* Reports that memory ran out, and stops the builder. */
void sheet_out_of_memory(SheetBuilder *builder);

/* The index of the animation with this name so far, or -1. */
int32_t sheet_find_animation(const SheetBuilder *builder, const char *name);
/* Starts an animation, which gains the steps that follow. `next` may be NULL. */
void sheet_begin_animation(SheetBuilder *builder, Place place, const char *name, bool loops,
                           const char *next);
/* Adds a step that shows a frame, which must fit its image. */
void sheet_add_step(SheetBuilder *builder, const FrameSpec *spec);
/* Adds a copy of one of the current animation's steps. */
void sheet_repeat_step(SheetBuilder *builder, int32_t step);
/* Frees the scratch. Returns NULL if anything was an error. */
const Sheet *sheet_finish(SheetBuilder *builder);

/* Cuts a frame's part out of its mask image, at world size. */
Shape sheet_mask_shape(SheetBuilder *builder, const FrameSpec *spec);

#endif
