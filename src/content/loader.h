/* What every reader of content shares: an arena, diagnostics, and finding and reading files.
 * A file in a pack overrides the game's file with the same name. */
#ifndef CONTENT_LOADER_H
#define CONTENT_LOADER_H

#include "base/text.h"
#include "content/image/image.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "platform/path.h"

enum { CONTENT_FILE_LIMIT = 16 << 20, NESTING_LIMIT = 64 };

/* The folders that assets come from: the game's own first, then each pack. The last one wins. */
typedef struct Roots {
    const char *const *folders;
    int32_t count;
} Roots;

/* A file that was read, or looked for and missed, with its file_stamp from just before that. */
typedef struct Dependency {
    const char *path;
    uint64_t stamp;
} Dependency;

typedef struct Loader {
    Arena *arena; /* Holds everything that is loaded. */
    Diagnostics *diag;
    Roots roots;
    ImageDecoder *decode;   /* For pixel masks. With NULL, a mask is an error. */
    const char *typed_path; /* From the command line. No other file may be a pipe or a device. */

    Dependency *dependencies; /* Each path once, for live reload. */
    int32_t dependency_count;
    struct LoaderCache *cache;
} Loader;

/* Finds the game's own assets: `override` if it is not NULL, else places relative to the program,
 * then the install prefix. On failure the message lists the paths tried. */
const char *loader_find_assets(Arena *arena, Diagnostics *diag, const char *override);

/* The file for an asset such as "sprites/robot", from the topmost root that has it with any of
 * `extensions` (which ends in NULL). Returns NULL, silently, if there is none. */
const char *loader_find(Loader *loader, const char *name, const char *const *extensions);

/* The file that `reference` means when it is written in `from.file`. It is relative to that file,
 * may use backslashes, and may be in the wrong case (a warning). Where it lands inside a root, the
 * topmost root with that file supplies it. Reports an error and returns NULL if there is none. */
const char *loader_resolve(Loader *loader, Place from, const char *reference);
/* The same, with no message when there is none. */
const char *loader_try_resolve(Loader *loader, Place from, const char *reference);
/* Whether anything is at `path`, ignoring letter case. No pack overrides it. */
bool loader_path_exists(Loader *loader, const char *path);

/* Reads and decodes a text file of up to CONTENT_FILE_LIMIT into `scratch`. */
bool loader_read_text(Loader *loader, Arena *scratch, const char *path, Bytes *text);

/* Measures an image file. The same path and key give the same Image. NULL after an error. */
const Image *loader_image(Loader *loader, const char *path, Color key);

/* Notes a dependency, and returns a copy of `path` that lives as long as the loader. NULL after
 * reporting that memory ran out. */
const char *loader_depend(Loader *loader, const char *path);
/* Whether any dependency has been saved, made or removed since it was loaded. */
bool loader_is_stale(const Loader *loader);
/* A load cannot depend on a file that it never heard of, such as an unlisted level that is missing
 * for a moment. So a reload goes between these two calls, and keeps those of the old load's
 * dependencies that were missing or changed meanwhile, or all of them if it failed. */
void loader_prepare_reload(Loader *old);
void loader_inherit(Loader *loader, const Loader *old, bool has_failed);

#endif
