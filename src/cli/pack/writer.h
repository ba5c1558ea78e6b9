/* Adds files to a pack, all or none. Only pack_replace_last writes over one.
 *
 * Names are relative to the pack, and their folders are made as needed. After the first error in
 * `diag` nothing more is written, so callers need not check each step. pack_writer_finish then
 * removes all that was made. A signal that would end the program, such as Ctrl-C, counts as an
 * error, and waits until that is done. */
#ifndef CLI_PACK_WRITER_H
#define CLI_PACK_WRITER_H

#include "content/loader.h"

typedef struct PackWriter {
    Arena *arena;
    Diagnostics *diag;
    const char *folder;

    const char **made; /* Files and folders, in order. */
    size_t made_count;
    FILE *file; /* What pack_print writes to. */
    const char *replaced, *replacement;
} PackWriter;

/* pack_writer_finish must follow. */
PackWriter pack_writer_start(Arena *arena, Diagnostics *diag, const char *folder);

/* Starts the file whose name is formatted. It ends when the next one starts. */
void pack_begin(PackWriter *pack, const char *format, ...) PRINTF_LIKE(2, 3);
void pack_print(PackWriter *pack, const char *format, ...) PRINTF_LIKE(2, 3);
void pack_save_png(PackWriter *pack, const Pixels *pixels, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Copies a file, or a folder with all that it holds. A name that ends in ".in" loses that. */
void pack_copy(PackWriter *pack, const char *source, const char *name);
/* Has pack_writer_finish replace the file at `path`, once all else is written, since that cannot be
 * undone. It serves one file. A NULL `text` is reported as a lack of memory. */
void pack_replace_last(PackWriter *pack, const char *path, const char *text);

/* Returns whether everything was written. */
bool pack_writer_finish(PackWriter *pack);

#endif
