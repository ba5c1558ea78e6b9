/* A template (.pot) of the text that a player reads in a pack, or in the game's own assets. */
#ifndef CONTENT_LANGUAGE_TEMPLATE_H
#define CONTENT_LANGUAGE_TEMPLATE_H

#include "content/loader.h"

/* The template of the loader's topmost root. NULL after an error, as in one of its maps. */
const char *template_of_top_root(Loader *loader);

#endif
