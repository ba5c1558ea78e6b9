/* The sky and parallax layers behind a level, from backdrops/NAME.json. In world pixels. */
#ifndef CONTENT_BACKDROP_H
#define CONTENT_BACKDROP_H

#include "content/sheet/sheet.h"

/* A looping animation that is fixed to a layer, such as a far windmill's sails. */
typedef struct BackdropSprite {
    const Sheet *sheet;
    int32_t animation;
    float x, y;   /* From the top left of the layer's image. */
    bool flashes; /* Left out when the player has turned flashes off. */
} BackdropSprite;

/* An image that repeats to the left and right. */
typedef struct BackdropLayer {
    const Image *image;
    int32_t width, height; /* The image's, divided by its scale. */
    float y;               /* Its top in the view, when the camera is at the bottom of the level. */
    float parallax_x, parallax_y;
    float drift;       /* Pixels a second. */
    float left, right; /* It shows only between these places in the level. */
    Color below;       /* Fills the view under the image. 0 for nothing. */
    const char *fade;  /* It is gone while a trigger with this `fade` is on. May be NULL. */
    float gone_at;     /* Unless it is 0, it fades out as the view nears this place in the level. */
    const BackdropSprite *sprites;
    int32_t sprite_count;
} BackdropLayer;

typedef struct Backdrop {
    Color light;       /* Multiplied into the level's tiles and props. */
    Color pit;         /* What deadly drops fade into. */
    const char *motes; /* An animation of the effects sheet that drifts by. May be NULL. */
    const BackdropLayer *layers; /* Far to near. */
    int32_t layer_count;
} Backdrop;

bool backdrop_load(Loader *loader, const char *path, Backdrop *backdrop);

#endif
