#include "content/level/kind_properties.h"

#include <stdio.h>

#include "base/macros.h"

static const struct {
    uint32_t flag;
    KindProperty property;
} extras[] = {
    {HAS_TEXT,
     {"text", "string",
      "What it says. {left}, {right}, {up}, {down}, {jump}, {fire}, {throw} and {retry} become the "
      "player's own keys",
      NULL, ""}},
    {HAS_PATH,
     {"path", "object", "The polyline or polygon that it follows, unless it is one itself", NULL,
      "0"}},
    {HAS_SWITCH, {"switch", "object", "The switch that works it", NULL, "0"}},
    {HAS_SPEAKER, {"speaker", "string", "The name over what it says", NULL, ""}},
    {HAS_SPEAKER, {"portrait", "string", "The sheet that has the speaker's picture", NULL, ""}},
    {IS_TRIGGER,
     {"cleared", "object",
      "It fires once that trigger's wave, or that one object, is down or taken", NULL, "0"}},
    {IS_TRIGGER, {"works", "object", "A switch that it turns on", NULL, "0"}},
    {IS_TRIGGER,
     {"camera", "object", "What it holds the view on, or scrolls it along or to", NULL, "0"}},
    {IS_TRIGGER,
     {"collapse", "object", "A rectangle whose terrain and tiles fall away", NULL, "0"}},
    {IS_TRIGGER,
     {"fade", "string", "The name of a layer or a group that is gone while it is on", NULL, ""}},
    {IS_TRIGGER, {"music", "string", "The track that it changes to, or `none`", NULL, ""}},
    {HAS_LIGHT, {"light", "color", "The colour of its light", NULL, ""}},
    {IS_WARP, {"to", "object", "Where it leads", NULL, "0"}},
    {IS_WARP,
     {"hidden", "bool", "Whether it goes without a doorway, and shows only its prompt", NULL,
      "false"}},
    {HAS_NEXT, {"next", "string", "The id of the level that it opens", NULL, ""}},
    {IS_PLACED, {"wave", "object", "The trigger that it waits for", NULL, "0"}},
};

static bool takes(const Kind *kind, int32_t extra)
{
    return (kind->flags & extras[extra].flag) && kind != kinds[KIND_START];
}

const char *kind_extra_name(const Kind *kind, int32_t n)
{
    for (int32_t i = 0; i < COUNT_OF(extras); i++) {
        if (takes(kind, i) && n-- == 0)
            return extras[i].property.name;
    }
    return NULL;
}

/* Writes the fewest decimals that read back as the same value. Three are always enough. */
static void write_pixels(char *text, size_t size, Fixed value)
{
    const int64_t magnitude = int_abs(value);
    int64_t unit = 1;
    int64_t rounded = (magnitude + FIXED_ONE / 2) / FIXED_ONE;
    int decimals = 0;

    while ((rounded * FIXED_ONE + unit / 2) / unit != magnitude) {
        unit *= 10;
        decimals++;
        rounded = (magnitude * unit + FIXED_ONE / 2) / FIXED_ONE;
    }
    snprintf(text, size, "%s%d%s%.*d", value < 0 ? "-" : "", (int)(rounded / unit),
             decimals > 0 ? "." : "", decimals, (int)(rounded % unit));
}

static KindProperty describe_figure(const Figure *figure, int32_t value)
{
    static const char *const types[] = {[FIGURE_WHOLE] = "int",
                                        [FIGURE_PIXELS] = "float",
                                        [FIGURE_FLAG] = "bool",
                                        [FIGURE_ROTOR] = "string",
                                        [FIGURE_WAY] = "string"};
    KindProperty property = {figure->name, types[figure->type], figure->help, figure, ""};

    if (figure->type == FIGURE_PIXELS)
        write_pixels(property.usual, sizeof property.usual, value);
    else if (figure->type == FIGURE_ROTOR)
        snprintf(property.usual, sizeof property.usual, "%s",
                 value == NO_ROTOR ? "none" : rotor_names[value]);
    else if (figure->type == FIGURE_WAY)
        snprintf(property.usual, sizeof property.usual, "%s", value < 0 ? "left" : "right");
    else if (figure->type == FIGURE_FLAG)
        snprintf(property.usual, sizeof property.usual, "%s", value ? "true" : "false");
    else
        snprintf(property.usual, sizeof property.usual, "%d", value);
    return property;
}

bool kind_property(const Kind *kind, const int32_t *tuning, int32_t n, KindProperty *property)
{
    if (n < kind->figure_count) {
        *property = describe_figure(&kind->figures[n], tuning[kind->figures[n].index]);
        return true;
    }
    n -= kind->figure_count;
    for (int32_t i = 0; i < COUNT_OF(extras); i++) {
        if (takes(kind, i) && n-- == 0) {
            *property = extras[i].property;
            return true;
        }
    }
    return false;
}
