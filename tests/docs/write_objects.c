/* Prints docs/objects.md from the table of kinds and assets/tuning.json. `make docs` runs it. */
#include "content/level/kind_properties.h"
#include "content/tuning.h"

static const char introduction[] =
    "<!-- Written by `make docs`. The words are in src/sim/, and the defaults in "
    "assets/tuning.json. -->\n"
    "# Objects and tuning\n"
    "\n"
    "Every kind of object, with the figures that tune it. Set a figure for one object as a "
    "property in\n"
    "[a map](maps.md#objects), or for all of that kind in a pack's "
    "[`tuning.json`](data-files.md#tuning).\n"
    "\n"
    "Lengths are in world pixels, of which a cell has 40, even where Tiled shows 80. Speeds are in "
    "pixels\n"
    "a tick, and a tick is 1/60 s. Types are Tiled's. A `string` or an `object` is set only in a "
    "map.\n"
    "A kind's [sheet](sheets.md) must have each of its animations, unless another stands in for "
    "it.\n"
    "Any object but the start can also have a [`wave`](triggers.md#waves).\n";

static const struct {
    uint32_t flag;
    const char *text;
} remarks[] = {
    {HAS_AREA, "Place it as a rectangle."},
    {IS_BOSS, "That is the arena."},
    {NEEDS_SWITCH, "With no `switch` of its own, it takes the nearest."},
    {IS_GOAL, "It can end the level."},
};

static bool is_placed(const Kind *kind)
{
    return (kind->flags & IS_PLACED) != 0;
}

static void print_property(const KindProperty *property)
{
    const Figure *figure = property->figure;

    printf("| `%s` | %s | ", property->name, property->type);
    if (figure && figure->type == FIGURE_ROTOR)
        printf("%sglider, dart, lifter, great ", figure->low == NO_ROTOR ? "none, " : "");
    else if (figure && figure->type != FIGURE_FLAG)
        printf("%d to %d ", figure->low, figure->high);
    printf("| %s | %s |\n", figure ? property->usual : "None", property->help);
}

static void print_kind(const Kind *kind, const int32_t *tuning)
{
    KindProperty property;

    printf("\n### %s\n\n%s.", kind->name, kind->help);
    for (int32_t i = 0; i < COUNT_OF(remarks); i++) {
        if (kind->flags & remarks[i].flag)
            printf(" %s", remarks[i].text);
    }
    for (int32_t i = 0; i < KIND_ANIMATION_LIMIT && kind->animations[i]; i++) {
        printf("%s`%s`", i == 0 ? "\n\nAnimations: " : ", ", kind->animations[i]);
        if (kind->stand_ins[i].name)
            printf(" (or else `%s`)", kind->stand_ins[i].name);
    }
    printf("\n");
    for (int32_t n = 0; kind_property(kind, tuning, n, &property); n++) {
        if (text_equal(property.name, "wave"))
            continue;
        if (n == 0)
            printf("\n| Name | Type | Range | Default | Meaning |\n"
                   "| --- | --- | --- | --- | --- |\n");
        print_property(&property);
    }
}

static void print_part(const char *title, bool placed, const int32_t *const tuning[KIND_COUNT])
{
    const char *separator = "";

    printf("\n## %s\n\n", title);
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        if (is_placed(kinds[id]) == placed) {
            printf("%s[%s](#%s)", separator, kinds[id]->name, kinds[id]->name);
            separator = ",\n";
        }
    }
    printf("\n");
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        if (is_placed(kinds[id]) == placed)
            print_kind(kinds[id], tuning[id]);
    }
}

int main(void)
{
    static const char *const folders[] = {"assets"};
    Arena arena = {0};
    Diagnostics diag = {.stream = stderr};
    Loader loader = {.arena = &arena, .diag = &diag, .roots = {folders, 1}};
    const int32_t *tuning[KIND_COUNT];
    const bool is_tuned = tuning_load(&loader, RULES_STANDARD, tuning);

    if (is_tuned) {
        printf("%s", introduction);
        print_part("Kinds that a map places", true, tuning);
        print_part("Kinds that the game adds", false, tuning);
    }
    arena_free(&arena);
    return is_tuned && fflush(stdout) == 0 ? 0 : 1;
}
