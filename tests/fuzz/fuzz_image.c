/* The header of an image, and the walk that shows whether the rest is there. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Diagnostics diag = {0};
    const char *path = fuzz_write("image.png", input);
    ImageLayout layout;
    int32_t width = 0;
    int32_t height = 0;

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
