/* How a kind or one object looks, and which of a sheet's animations play its roles. */
#ifndef CONTENT_KIND_LOOK_H
#define CONTENT_KIND_LOOK_H

#include "content/sheet/sheet.h"

typedef struct Look {
    const char *sprite; /* A sheet's name. */
    Place place;        /* Where that was written. */
    bool is_built_in;   /* The sheet is that of a built-in kind, because nothing names another. */
    Color tint;         /* 0 for none. */
    float scale;        /* 0 for the sheet's own size. */
    Box weak_point;     /* Unless it is empty, it takes the place of the sheet's shapes. */
    struct {
        const char *name; /* What the kind's `animations` says to play, or NULL. */
        bool must_exist;  /* That was written for this very sheet. */
        Place place;      /* Where either name was written. May have no file. */
    } roles[KIND_ANIMATION_LIMIT];
} Look;

/* The sheet at that size, in that tint, and with those shapes. NULL after an error. */
const Sheet *look_load_sheet(Loader *loader, const Look *look);
/* Finds the animation for each role of the kind, or -1 for an optional role that the sheet lacks.
 * Where it lacks another, its `walk`, `idle` or first animation stands in, with one warning. */
void look_find_roles(Diagnostics *diag, const Look *look, const Kind *kind, const Sheet *sheet,
                     int32_t roles[KIND_ANIMATION_LIMIT]);
/* Keeps the rest of the look, as far as the other sheet suits it. */
void look_change_sprite(Look *look, Place place, const char *sprite);
Box look_scale_box(const Look *look, Box box);
/* Reads a `tint`, or reports it. An empty one is none. */
bool look_set_tint(Diagnostics *diag, Place place, const char *text, Look *look);

#endif
