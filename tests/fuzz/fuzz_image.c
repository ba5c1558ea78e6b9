/* The header of an image, the walk that shows whether the rest is there, and a PNG's alphas. */
#include <stdlib.h>
#include <string.h>

#include "content/image/png_palette.h"
#include "fuzz/fuzz.h"

/* From malloc, so that the sanitizer sees a byte too many. */
static void cut_alphas(Bytes input)
{
    Bytes png = {malloc(input.size + 1), input.size};
    uint8_t alphas[PALETTE_LIMIT];

    REQUIRE(png.data);
    memcpy(png.data, input.data, input.size);

    const int32_t count = png_cut_palette_alphas(&png, alphas);
    REQUIRE(count == 0 ? png.size == input.size : png.size + (size_t)count < input.size);
    free(png.data);
}

void fuzz_one(Bytes input)
{
    Diagnostics diag = {0};
    const char *path = fuzz_write("image.png", input);
    ImageLayout layout;
    int32_t width = 0;
    int32_t height = 0;

    cut_alphas(input);
    if (!image_measure(&diag, path, &width, &height))
        return;
    REQUIRE(width > 0 && width <= IMAGE_SIDE_LIMIT && height > 0 && height <= IMAGE_SIDE_LIMIT);
    REQUIRE(width * height <= IMAGE_PIXEL_LIMIT);
    if (!image_inspect(&diag, path, &layout))
        return;
    REQUIRE(layout.width == width && layout.height == height);
    REQUIRE(layout.picture.x >= 0 && layout.picture.x + layout.picture.width <= width);
    REQUIRE(layout.picture.y >= 0 && layout.picture.y + layout.picture.height <= height);
}
