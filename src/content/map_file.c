#include "content/map_file.h"

#include <string.h>

#include "content/text_map/map.h"
#include "content/tiled/map.h"

bool map_file_load(Loader *loader, const char *path, Blueprint *blueprint)
{
    const int32_t errors = loader->diag->errors;
    const bool is_tiled = path_has_extension(path, ".tmx") || path_has_extension(path, ".tmj") ||
                          path_has_extension(path, ".json");

    *blueprint = (Blueprint){.path = arena_text(loader->arena, path, strlen(path)),
                             .is_text = path_has_extension(path, ".txt")};
    if (!blueprint->path)
        return diag_out_of_memory(loader->diag, (Place){path, 0});
    if (!is_tiled && !blueprint->is_text) {
        return diag_error(loader->diag, (Place){path, 0},
                          "this is not a map; give a .tmx, .tmj, .json or .txt file");
    }
    blueprint->is_whole = is_tiled ? tiled_map_load(loader, blueprint->path, blueprint)
                                   : text_map_load(loader, blueprint->path, blueprint);
    return blueprint->is_whole && loader->diag->errors == errors;
}
