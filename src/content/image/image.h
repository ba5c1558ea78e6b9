/* Image files. Loading a level reads only their headers. Pixels are decoded by whoever draws them,
 * so measuring links without SDL. */
#ifndef CONTENT_IMAGE_IMAGE_H
#define CONTENT_IMAGE_IMAGE_H

#include "base/diag.h"
#include "base/geometry.h"

enum { IMAGE_SIDE_LIMIT = 16384, IMAGE_PIXEL_LIMIT = 64000000 };

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Color;

#define COLOR_WHITE UINT32_C(0xffffffff)

/* New colours for the three that the robot is drawn in: its orange, its white and its cyan. Each
 * may be 0, to leave that one. */
typedef struct Paint {
    Color body, shell, lights;
} Paint;

typedef struct Image {
    const char *path;
    int32_t width, height;
    Color key; /* Pixels of this opaque colour are transparent. 0 for none. */
} Image;

typedef struct Pixels {
    int32_t width, height;
    Color *colors; /* Row by row, from malloc. */
} Pixels;

/* Reads the size of a PNG, GIF, JPEG or BMP from its header, and holds it to the limits. */
bool image_measure(Diagnostics *diag, const char *path, int32_t *width, int32_t *height);

typedef struct ImageLayout {
    int32_t width, height;
    Rect picture; /* What the file has pixels for. Only a GIF's first frame may cover less. */
} ImageLayout;

/* Measures an image, and also refuses a PNG, GIF or JPEG that is cut short. The decoders would
 * silently fill in the rest of a GIF or a JPEG, and libpng would print a message of its own. */
bool image_inspect(Diagnostics *diag, const char *path, ImageLayout *layout);

/* Decodes an image and applies its key. It is an error if its size is no longer the Image's. */
bool image_decode(Diagnostics *diag, const Image *image, Pixels *pixels);
typedef bool ImageDecoder(Diagnostics *diag, const Image *image, Pixels *pixels);

/* A decoded image in its decoder's own format, so that parts are read without a second whole copy.
 */
typedef struct Picture Picture;

/* Returns NULL after reporting an error. Only one thread at a time may call it or image_decode:
 * SDL sets up its decoders, and what it knows of the processor, on first use and with no lock. */
Picture *picture_open(Diagnostics *diag, const Image *image);
/* Fills `part`, whose size and memory are set, from the rectangle with its top left here. */
bool picture_read(const Picture *picture, int32_t x, int32_t y, const Pixels *part);
void picture_close(Picture *picture);

bool image_save_png(Diagnostics *diag, const char *path, const Pixels *pixels);

#endif
