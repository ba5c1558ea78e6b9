/* libFuzzer's way in, and the scratch pack. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { PICTURE_SIDE = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Arena arena;

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: error: %s does not hold\n", file, line, condition);
    abort();
}

Arena *fuzz_arena(void)
{
    return &arena;
}

const char *fuzz_folder(void)
{
    const char *folder = getenv("FUZZ_PACK");

    REQUIRE(folder && folder_exists(folder));
    return folder;
}

Loader *fuzz_loader(void)
{
    const char **folders = ARENA_NEW(&arena, const char *, 2);
    Diagnostics *diag = ARENA_NEW(&arena, Diagnostics, 1);
    Loader *loader = ARENA_NEW(&arena, Loader, 1);

    REQUIRE(folders && diag && loader);
    folders[0] = "assets";
    folders[1] = fuzz_folder();
    diag->stream = getenv("FUZZ_MESSAGES") ? stderr : NULL;
    *loader =
        (Loader){.arena = &arena, .diag = diag, .roots = {folders, 2}, .decode = image_decode};
    return loader;
}

/* Not file_write, which waits for the disk. */
const char *fuzz_write(const char *name, Bytes contents)
{
    const char *path = path_join(&arena, fuzz_folder(), name);
    FILE *file = path ? fopen(path, "wb") : NULL;

    REQUIRE(file);
    REQUIRE(fwrite(contents.data, 1, contents.size, file) == contents.size);
    REQUIRE(fclose(file) == 0);
    return path;
}

Bytes fuzz_next_part(Bytes *input)
{
    static const char divider[] = "\n%%\n";
    const size_t width = sizeof divider - 1;
    const Bytes whole = *input;

    for (size_t at = 0; at + width <= whole.size; at++) {
        if (whole.data[at] == '\n' && memcmp(whole.data + at, divider, width) == 0) {
            *input = (Bytes){whole.data + at + width, whole.size - at - width};
            return (Bytes){whole.data, at + 1};
        }
    }
    input->size = 0;
    return whole;
}

static void furnish_pack(void)
{
    static Color colors[PICTURE_SIDE * PICTURE_SIDE];
    Diagnostics diag = {.stream = stderr};

    for (int32_t i = 0; i < COUNT_OF(colors); i++)
        colors[i] = i % 7 < 3 ? COLOR_WHITE : 0;
    REQUIRE(image_save_png(&diag, path_join(&arena, fuzz_folder(), "picture.png"),
                           &(Pixels){PICTURE_SIDE, PICTURE_SIDE, colors}));
    REQUIRE(folder_create(&diag, path_join(&arena, fuzz_folder(), "sprites")));
    REQUIRE(folder_create(&diag, path_join(&arena, fuzz_folder(), "kinds")));
    REQUIRE(folder_create(&diag, path_join(&arena, fuzz_folder(), "slot1")));
    REQUIRE(folder_create(&diag, path_join(&arena, fuzz_folder(), "challenges/campaign")));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool is_furnished;
    char *copy = arena_text(&arena, size > 0 ? (const char *)data : "", size);

    REQUIRE(copy);
    if (!is_furnished)
        furnish_pack();
    is_furnished = true;
    fuzz_one((Bytes){copy, size});
    arena_free(&arena);
    return 0;
}
