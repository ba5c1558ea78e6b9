/* Tiled's JSON formats, rewritten as the tree that the same file would have as XML. Every
 * difference between the two, and between Tiled's versions of JSON, ends here. */
#ifndef CONTENT_TILED_TMJ_H
#define CONTENT_TILED_TMJ_H

#include "content/parse/xml.h"

/* The root, in `scratch`. No node has a line. NULL after an error. */
const XmlNode *tmj_load(Loader *loader, Arena *scratch, const char *path);

#endif
