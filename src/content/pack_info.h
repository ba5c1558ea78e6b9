/* pack.json: what a pack says about itself. A pack needs none.
 *
 * Release 1 did not read the file, so an older pack may hold an unrelated one. Every fault in it is
 * therefore a warning, and the values that are good are still used. */
#ifndef CONTENT_PACK_INFO_H
#define CONTENT_PACK_INFO_H

#include "content/loader.h"

#define PACK_INFO_FILE "pack.json"

/* Each is UTF-8, or NULL if the pack does not give it. */
typedef struct PackInfo {
    const char *id; /* Any text, so it is not safe as a file name. */
    const char *title, *author, *version;
    TextList credits; /* An item may hold several lines. */
    const char *font; /* A path from the pack's folder. See content/font/font_files.h. */
} PackInfo;

/* Of the pack in `folder`. */
PackInfo pack_info_load(Arena *arena, Diagnostics *diag, const char *folder);
PackInfo pack_info_load_file(Arena *arena, Diagnostics *diag, const char *path);

#endif
