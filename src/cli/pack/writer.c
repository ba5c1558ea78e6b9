#include "cli/pack/writer.h"

#include <errno.h>
#include <string.h>

#include "platform/outputs.h"
#include "platform/signals.h"

enum { COPY_LIMIT = 256 << 20 };

PackWriter pack_writer_start(Arena *arena, Diagnostics *diag, const char *folder)
{
    signals_hold();
    outputs_allow_unclaimed(); /* Safe, because begin_file replaces nothing. */
    return (PackWriter){.arena = arena, .diag = diag, .folder = folder};
}

static bool has_failed(const PackWriter *pack)
{
    if (pack->diag->errors == 0 && signals_are_pending())
        diag_error(pack->diag, (Place){pack->folder, 0},
                   "interrupted, so nothing is added; run the command again");
    return pack->diag->errors > 0;
}

/* False after any error, or if `allocated` is NULL, which is reported as a lack of memory. */
static bool can_use(const PackWriter *pack, const void *allocated)
{
    if (has_failed(pack))
        return false;
    if (!allocated)
        diag_out_of_memory(pack->diag, (Place){pack->folder, 0});
    return allocated != NULL;
}

/* Adds a path to `made` before it is created, so that a lack of memory cannot leave it unlisted.
 * The caller counts it once it exists. */
static bool note(PackWriter *pack, const char *path)
{
    const char **made = arena_grow(pack->arena, (void *)pack->made, pack->made_count, sizeof *made);
    if (!can_use(pack, made))
        return false;
    pack->made = made;
    made[pack->made_count] = path;
    return true;
}

static bool make_folder(PackWriter *pack, const char *path)
{
    if (!can_use(pack, path))
        return false;
    if (folder_exists(path))
        return true;
    if (!make_folder(pack, path_folder(pack->arena, path)) || !note(pack, path) ||
        !folder_create(pack->diag, path))
        return false;
    pack->made_count++;
    return true;
}

static void end_file(PackWriter *pack)
{
    if (!pack->file)
        return;
    const bool was_written = !ferror(pack->file);
    if (fclose(pack->file) != 0 || !was_written)
        diag_error(pack->diag, (Place){pack->made[pack->made_count - 1], 0},
                   "cannot write the file: %s; make room, or choose another place",
                   strerror(errno));
    pack->file = NULL;
}

/* Returns the new file's path, or NULL. */
static const char *begin_file(PackWriter *pack, const char *name)
{
    end_file(pack);
    const char *path = name ? path_join(pack->arena, pack->folder, name) : NULL;
    if (!can_use(pack, path) || !make_folder(pack, path_folder(pack->arena, path)) ||
        !note(pack, path))
        return NULL;

    pack->file = file_create(pack->diag, path);
    return pack->file ? pack->made[pack->made_count++] : NULL;
}

void pack_begin(PackWriter *pack, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    begin_file(pack, arena_format_list(pack->arena, format, arguments));
    va_end(arguments);
}

void pack_print(PackWriter *pack, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (pack->file)
        vfprintf(pack->file, format, arguments);
    va_end(arguments);
}

void pack_save_png(PackWriter *pack, const Pixels *pixels, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *path = begin_file(pack, arena_format_list(pack->arena, format, arguments));
    va_end(arguments);

    end_file(pack);
    if (path)
        image_save_png(pack->diag, path, pixels);
}

static void copy_file(PackWriter *pack, const char *source, const char *name)
{
    if (path_has_extension(name, ".in"))
        name = arena_text(pack->arena, name, strlen(name) - strlen(".in"));

    Arena scratch = {0};
    Bytes bytes;
    if (file_read(&scratch, pack->diag, source, COPY_LIMIT, &bytes) && begin_file(pack, name))
        fwrite(bytes.data, 1, bytes.size, pack->file);
    end_file(pack);
    arena_free(&scratch);
}

void pack_copy(PackWriter *pack, const char *source, const char *name)
{
    if (!can_use(pack, source) || !can_use(pack, name))
        return;
    const char **entries = folder_list(pack->arena, source);
    if (!entries)
        copy_file(pack, source, name);
    for (; entries && *entries; entries++)
        pack_copy(pack, path_join(pack->arena, source, *entries),
                  path_join(pack->arena, name, *entries));
}

void pack_replace_last(PackWriter *pack, const char *path, const char *text)
{
    if (can_use(pack, text)) {
        pack->replaced = path;
        pack->replacement = text;
    }
}

bool pack_writer_finish(PackWriter *pack)
{
    end_file(pack);
    const bool is_whole =
        !has_failed(pack) &&
        (!pack->replaced ||
         file_write(pack->diag, pack->replaced, pack->replacement, strlen(pack->replacement)));

    while (!is_whole && pack->made_count > 0)
        file_remove(pack->made[--pack->made_count]);
    signals_release();
    return is_whole;
}
