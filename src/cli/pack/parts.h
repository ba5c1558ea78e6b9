/* The parts of a pack that are made from the game's tables and assets, which `game` loads. */
#ifndef CLI_PACK_PARTS_H
#define CLI_PACK_PARTS_H

#include "cli/pack/writer.h"
#include "sim/kind.h"

#define PACK_PROJECT "pack.tiled-project"

/* pack.json, with an id that no other pack has. */
void pack_add_info(PackWriter *pack);
/* A kind that maps may hold. */
typedef struct Offer {
    const Kind *kind;
    KindId id;             /* The built-in kind that it behaves as. */
    const int32_t *tuning; /* The values of its figures. */
} Offer;

typedef struct Offers {
    Offer *items;
    int32_t count;
} Offers;

/* The built-in kinds and those of the loader's kinds/ folders. Older assets, given with --assets,
 * lack the later ones. */
Offers pack_list_offers(Loader *loader);
/* The Tiled project, and the object types that give each kind its typed properties. */
void pack_add_project(PackWriter *pack, Roots game, Offers offers);
/* Adds one to the object types that the pack has, unless it is among them. */
void pack_add_object_type(PackWriter *pack, const Offer *offer);
/* A template for each kind, and one for each flag that it can turn on. Their icons share the game's
 * usual tilesets, unless `tileset` names one for them alone. */
void pack_add_templates(PackWriter *pack, Loader *loader, Offers offers, const char *tileset);
/* A kind's file and sheet, unless the pack has them already, and its template and object type.
 * Returns whether it wrote the file. */
bool pack_add_kind(PackWriter *pack, Roots game, const char *name);
/* A copy of one of the game's sheets, and a picture of its frames. */
void pack_add_sprite(PackWriter *pack, Roots game, const char *name);

#endif
