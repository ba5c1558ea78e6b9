/* Loads a map in any format, with the reader that its extension names. */
#ifndef CONTENT_MAP_FILE_H
#define CONTENT_MAP_FILE_H

#include "content/level/blueprint.h"

/* Reads a .txt, .tmx, .tmj or .json map. A map with no start or no solid ground still loads. */
bool map_file_load(Loader *loader, const char *path, Blueprint *blueprint);

#endif
