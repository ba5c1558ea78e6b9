/* A sprite sheet, whichever format it came in: animations for the simulation, and a picture for
 * each of their steps. */
#ifndef CONTENT_SHEET_SHEET_H
#define CONTENT_SHEET_SHEET_H

#include "content/loader.h"
#include "sim/animator.h"
#include "sim/kind.h"

enum { PIECE_LIMIT = 64, DAMAGE_STAGES = 3 };

/* Another animation of the sheet, as one part of a puppet. */
typedef struct SheetPiece {
    int32_t animations[DAMAGE_STAGES]; /* Whole, and in a boss's later phases. */
    float x, y;                        /* From the frame's pivot, facing right, in world pixels. */
    float degrees, size;
} SheetPiece;

typedef struct SheetFrame {
    const Image *image;
    Rect source;
    /* Where it is drawn relative to the pivot, facing right, in world pixels. */
    float left, top, width, height;
    /* From back to front. An actor shows these, if there are any, in place of the picture. */
    const SheetPiece *pieces;
    int32_t piece_count;
    float zoom; /* How far a kind has enlarged it, which moves its pieces apart too. */
} SheetFrame;

typedef struct Sheet {
    const char *path;
    AnimationSet set;
    const SheetFrame *const *frames; /* frames[animation][step] */
    Color tint;                      /* Multiplies every frame. 0 for none. */
    Paint paint;
} Sheet;

SheetFrame sheet_frame_enlarged(SheetFrame frame, float scale);

/* Reads an XML sheet or an Aseprite export. NULL after an error. */
const Sheet *sheet_load(Loader *loader, const char *path);
/* The same, and each animation that the kind needs must be there. `kind` may be NULL. */
const Sheet *sheet_load_as(Loader *loader, const char *path, const Kind *kind);
/* The file of sprites/NAME in the topmost root that has it. NULL, silently, if there is none. */
const char *sheet_find(Loader *loader, const char *name);
/* The kind whose animations a sheet of this name must have, or NULL. Later kinds reserve no name,
 * because a pack made before them may have a sheet of its own that is called `rope`. */
const Kind *sheet_reserved_for(const char *name);
/* Loads sprites/NAME from the topmost root that has it, as the kind that reserves the name. If no
 * root has it, the error is reported at `from`. */
const Sheet *sheet_load_named(Loader *loader, Place from, const char *name);
/* Whether the sheet has each animation that the kind needs. Warns if not. */
bool sheet_suits(Diagnostics *diag, const Sheet *sheet, const Kind *kind);
/* The sheet of the kind's name, or the game's own where a pack's sheet or image does not suit a
 * later kind. */
const Sheet *sheet_load_for_kind(Loader *loader, Place from, const Kind *kind);

/* The index of an animation that `from` asks for, or -1 after an error with the nearest name. */
int32_t sheet_need_animation(Diagnostics *diag, Place from, const Sheet *sheet, const char *name);

#endif
