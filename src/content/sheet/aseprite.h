/* What the parts of the Aseprite reader share. An export lists frames and tags. Whatever else a
 * sheet can say comes from slices, and from notes in user data such as `next=idle event=land`. */
#ifndef CONTENT_SHEET_ASEPRITE_H
#define CONTENT_SHEET_ASEPRITE_H

#include "content/parse/json_list.h"
#include "content/sheet/builder.h"

/* What user data says. Whatever it leaves out is zero. */
typedef struct Notes {
    const char *next, *event;
    double scale;
    ShapeSpec shape;
} Notes;

typedef struct AsepriteFrame {
    FrameSpec spec;         /* Has no image if the frame had an error. */
    int32_t trim_x, trim_y; /* Where its source lies on the sprite's canvas. */
    bool has_pivot;
    Notes notes; /* From its cels. */
} AsepriteFrame;

typedef struct Aseprite {
    SheetBuilder *builder;
    Diagnostics *diag;
    Place place;
    AsepriteFrame *frames;
    int32_t frame_count;
    bool lacks_frames; /* A frame had an error, so tags are checked but get no steps. */
    Notes notes;       /* From layers and slices, for the whole sheet. */
} Aseprite;

/* Reads `frames`, as an array or an object. Returns false if there are none. */
bool aseprite_read_frames(Aseprite *sprite, json_t *frames, const char *image);
/* Reads the member `key` as {x, y, w, h}. Returns false after an error. */
bool aseprite_read_rect(const JsonObject *from, const char *key, Rect *rect);

typedef enum NotesOwner { NOTES_OF_TAG, NOTES_OF_CEL, NOTES_OF_SLICE, NOTES_OF_LAYER } NotesOwner;

/* Adds what the object's user data says to `notes`. */
void aseprite_read_notes(const Aseprite *sprite, const JsonObject *from, NotesOwner owner,
                         Notes *notes);
/* These read `meta`, and change the frames and the sheet's notes. */
void aseprite_read_layers(Aseprite *sprite, const JsonObject *meta);
void aseprite_read_slices(Aseprite *sprite, const JsonObject *meta);

#endif
