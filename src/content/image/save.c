/* Writes PNG files with SDL_image. It needs no display and no SDL_Init. */
#include "content/image/image.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "content/image/surface.h"
#include "platform/file.h"

typedef struct Buffer {
    SDL_RWops stream; /* First, so that append can cast it to its Buffer. */
    char *data;
    size_t size;
    bool is_short; /* Memory ran out. */
} Buffer;

static size_t SDLCALL append(SDL_RWops *stream, const void *items, size_t item_size, size_t count)
{
    Buffer *buffer = (Buffer *)stream;
    const size_t size = item_size * count;
    char *larger = realloc(buffer->data, buffer->size + size);

    if (!larger) {
        buffer->is_short = true;
        return 0;
    }
    memcpy(larger + buffer->size, items, size);
    buffer->data = larger;
    buffer->size += size;
    return count;
}

/* It is encoded in memory first, because SDL_image does not notice a failed write. */
bool image_save_png(Diagnostics *diag, const char *path, const Pixels *pixels)
{
    Buffer png = {.stream.write = append};
    SDL_Surface *surface = surface_over(pixels);
    bool done = false;

    if (!surface || IMG_SavePNG_RW(surface, &png.stream, SDL_FALSE) != 0)
        diag_error(diag, (Place){path, 0}, "cannot encode the picture (%s); make it smaller",
                   SDL_GetError());
    else if (png.is_short)
        diag_out_of_memory(diag, (Place){path, 0});
    else
        done = file_write(diag, path, png.data, png.size);
    SDL_FreeSurface(surface);
    free(png.data);
    return done;
}
