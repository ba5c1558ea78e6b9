/* Finds the file that a map's property names. */
#ifndef CONTENT_ASSET_H
#define CONTENT_ASSET_H

#include "content/level/blueprint.h"

/* The file in `folder` that a property names, or NULL after an error. */
const char *asset_find(Loader *loader, const Property *property, const char *folder,
                       const char *const *extensions);
/* The same in music/. It is also NULL for "none". */
const char *asset_find_music(Loader *loader, const Property *property);

#endif
