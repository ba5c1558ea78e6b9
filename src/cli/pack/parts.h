/* The parts of a pack that are made from the game's tables and assets, which `game` loads. */
#ifndef CLI_PACK_PARTS_H
#define CLI_PACK_PARTS_H

#include "cli/pack/writer.h"
#include "sim/kind.h"

#define PACK_PROJECT "pack.tiled-project"

/* pack.json, with an id that no other pack has. */
void pack_add_info(PackWriter *pack);
/* The Tiled project, and the object types that give each kind its typed properties. */
void pack_add_project(PackWriter *pack, Roots game, const int32_t *const tuning[KIND_COUNT]);
/* A template for each kind that a map can hold, and one for each flag that it can turn on. */
void pack_add_templates(PackWriter *pack, Loader *game, const int32_t *const tuning[KIND_COUNT]);
/* Whether maps may hold the kind. Older assets, given with --assets, lack the later ones. */
bool pack_offers_kind(const Kind *kind, const int32_t *tuning);
/* A copy of one of the game's sheets, and a picture of its frames. */
void pack_add_sprite(PackWriter *pack, Roots game, const char *name);

#endif
