/* A kind whose area matters is a rectangle. Any other is a tile object: its icon, in a tileset that
 * aligns objects by their bottom centre. The tileset's drawing offset lets the picture reach below
 * that point, so an object's x and y in Tiled are its position, and it snaps to the floor. */
#include <stdlib.h>

#include "cli/pack/icon.h"
#include "cli/pack/parts.h"
#include "sim/units.h"

#define XML_HEAD "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

enum { MAP_CELL = CELL_PIXELS * ICON_SCALE };

/* A tileset has one offset, so the few pictures that hang far down have a tileset of their own. */
typedef enum ShelfId { SHELF_NONE, SHELF_STANDING, SHELF_HANGING, SHELF_COUNT } ShelfId;
enum { STANDING_OVERHANG = 12 * ICON_SCALE };

typedef struct Template {
    char name[128];
    const Kind *kind;
    KindId id;
    const char *flag; /* The one that it turns on, or NULL. */
    Icon icon;
    ShelfId shelf;
    int32_t tile;
} Template;

typedef struct Shelf {
    const char *name;
    int32_t count;
    int32_t aside, above, below; /* The most of any of its icons. */
} Shelf;

typedef struct Catalogue {
    Template *templates;
    int32_t count;
    Shelf shelves[SHELF_COUNT];
} Catalogue;

static void list_template(Catalogue *catalogue, Loader *game, const Offer *offer, const char *flag)
{
    Template *template = &catalogue->templates[catalogue->count++];
    const Kind *kind = offer->kind;
    const bool has_picture = offer->id == KIND_START || kind->animations[0];

    *template = (Template){.kind = kind, .id = offer->id, .flag = flag};
    snprintf(template->name, sizeof template->name, "%s%s%s", kind->name, flag ? "_" : "",
             flag ? flag : "");
    if ((kind->flags & HAS_AREA) || !has_picture ||
        !icon_plan(game, offer->id == KIND_START ? kinds[KIND_ROBOT] : kind, offer->tuning, flag,
                   &template->icon))
        return;

    template->shelf = template->icon.below > STANDING_OVERHANG ? SHELF_HANGING : SHELF_STANDING;
    Shelf *shelf = &catalogue->shelves[template->shelf];
    template->tile = shelf->count++;
    shelf->aside = int_max(shelf->aside, template->icon.aside);
    shelf->above = int_max(shelf->above, template->icon.above);
    shelf->below = int_max(shelf->below, template->icon.below);
}

static void list_kind(Catalogue *catalogue, Loader *game, const Offer *offer)
{
    list_template(catalogue, game, offer, NULL);
    for (int32_t i = 0; i < offer->kind->figure_count; i++) {
        const Figure *figure = &offer->kind->figures[i];
        if (figure->type == FIGURE_FLAG && !offer->tuning[figure->index])
            list_template(catalogue, game, offer, figure->name);
    }
}

static void print_flag(PackWriter *pack, const Template *template)
{
    if (template->flag)
        pack_print(pack,
                   "  <properties>\n"
                   "   <property name=\"%s\" type=\"bool\" value=\"true\"/>\n"
                   "  </properties>\n",
                   template->flag);
}

static void write_shelf(PackWriter *pack, const Catalogue *catalogue, ShelfId id)
{
    const Shelf *shelf = &catalogue->shelves[id];

    pack_begin(pack, "templates/icons/%s.tsx", shelf->name);
    pack_print(pack,
               XML_HEAD "<tileset version=\"1.8\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" "
                        "tilecount=\"%d\" columns=\"0\" objectalignment=\"bottom\">\n"
                        " <tileoffset x=\"0\" y=\"%d\"/>\n",
               shelf->name, 2 * shelf->aside, shelf->above + shelf->below, shelf->count,
               shelf->below);
    for (int32_t i = 0; i < catalogue->count; i++) {
        const Template *template = &catalogue->templates[i];
        if (template->shelf != id)
            continue;
        pack_print(pack, " <tile id=\"%d\" type=\"%s\">\n", template->tile, template->kind->name);
        print_flag(pack, template);
        pack_print(pack, "  <image width=\"%d\" height=\"%d\" source=\"%s.png\"/>\n </tile>\n",
                   2 * template->icon.aside, template->icon.above + shelf->below, template->name);
    }
    pack_print(pack, "</tileset>\n");
}

static void write_icon(PackWriter *pack, const Template *template, const Shelf *shelf)
{
    Pixels pixels;
    if (icon_paint(pack->diag, &template->icon, shelf->below, &pixels))
        pack_save_png(pack, &pixels, "templates/icons/%s.png", template->name);
    free(pixels.colors);
}

/* In cells: a column of air, a door, or else a stretch of the level that fills the view. */
static Rect usual_area(KindId kind)
{
    if (kind == KIND_FAN || kind == KIND_VENT)
        return (Rect){.width = 2, .height = 6};
    if (kind == KIND_WARP)
        return (Rect){.width = 1, .height = 2};
    if (kind == KIND_LAMP)
        return (Rect){.width = 1, .height = 1};
    if (kind == KIND_TRIGGER)
        return (Rect){.width = 2, .height = 6};
    if (kind == KIND_DOOR)
        return (Rect){.width = 1, .height = 3};
    return (Rect){.width = VIEW_WIDTH / CELL_PIXELS, .height = VIEW_HEIGHT / CELL_PIXELS};
}

static void write_template(PackWriter *pack, const Template *template, const Shelf *shelf)
{
    const Rect area = usual_area(template->id);

    pack_begin(pack, "templates/%s.tx", template->name);
    pack_print(pack, XML_HEAD "<template>\n");
    if (template->id == KIND_AURORA)
        pack_print(pack,
                   " <object name=\"%s\" type=\"%s\">\n"
                   "  <polyline points=\"0,0 %d,0 %d,%d\"/>\n",
                   template->name, template->kind->name, 10 * MAP_CELL, 16 * MAP_CELL,
                   -6 * MAP_CELL);
    else if (template->shelf == SHELF_NONE)
        pack_print(pack, " <object name=\"%s\" type=\"%s\" width=\"%d\" height=\"%d\">\n",
                   template->name, template->kind->name, area.width * MAP_CELL,
                   area.height * MAP_CELL);
    else
        pack_print(pack,
                   " <tileset firstgid=\"1\" source=\"icons/%s.tsx\"/>\n"
                   " <object type=\"%s\" gid=\"%d\" width=\"%d\" height=\"%d\">\n",
                   shelf->name, template->kind->name, template->tile + 1, 2 * template->icon.aside,
                   template->icon.above + shelf->below);
    print_flag(pack, template);
    pack_print(pack, " </object>\n</template>\n");
}

void pack_add_templates(PackWriter *pack, Loader *loader, Offers offers, const char *tileset)
{
    int32_t most = offers.count;
    for (int32_t i = 0; i < offers.count; i++)
        most += offers.items[i].kind->figure_count;
    Catalogue catalogue = {.templates = ARENA_NEW(pack->arena, Template, most),
                           .shelves = {[SHELF_STANDING] = {.name = tileset ? tileset : "objects"},
                                       [SHELF_HANGING] = {.name = tileset ? tileset : "hanging"}}};
    if (!catalogue.templates) {
        diag_out_of_memory(pack->diag, (Place){pack->folder, 0});
        return;
    }

    for (int32_t i = 0; i < offers.count; i++)
        list_kind(&catalogue, loader, &offers.items[i]);
    for (ShelfId id = SHELF_STANDING; id < SHELF_COUNT; id++) {
        if (catalogue.shelves[id].count > 0)
            write_shelf(pack, &catalogue, id);
    }
    for (int32_t i = 0; i < catalogue.count && pack->diag->errors == 0; i++) {
        const Template *template = &catalogue.templates[i];
        write_template(pack, template, &catalogue.shelves[template->shelf]);
        if (template->shelf != SHELF_NONE)
            write_icon(pack, template, &catalogue.shelves[template->shelf]);
    }
}
