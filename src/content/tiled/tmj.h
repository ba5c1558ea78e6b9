/* Converts Tiled's JSON formats to the tree that the same file would have as XML. All differences
 * from XML, and between Tiled's versions of JSON, are handled here. */
#ifndef CONTENT_TILED_TMJ_H
#define CONTENT_TILED_TMJ_H

#include "content/parse/xml.h"

/* The root, in `scratch`. No node has a line. NULL after an error. */
const XmlNode *tmj_load(Loader *loader, Arena *scratch, const char *path);

#endif
