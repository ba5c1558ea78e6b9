#include "sim/actors/scenery.h"

#include "base/macros.h"
#include "sim/level.h"

const Kind kind_talker = {
    .name = "talker",
    .help = "A friend who [talks](triggers.md#talk) when the robot comes near",
    .flags = IS_PLACED | IS_FIXTURE | IS_SCENERY | HAS_TEXT | HAS_SPEAKER,
    .animations = {"idle"},
    .box = {PX(-110), PX(-140), PX(110), PX(60)},
};

static const Figure lamp_figures[] = {
    FIGURE(LampFigures, radius, PIXELS, 10, 800, "How far it shines"),
};

static Box lamp_reach(const Spawn *spawn)
{
    const Fixed radius = ((const LampFigures *)spawn->figures)->radius;

    return box_grown(spawn->area, radius, radius);
}

const Kind kind_lamp = {
    .name = "lamp",
    .help = "Lights what is around its middle [in the dark](triggers.md#light), and has no picture",
    .flags = IS_PLACED | IS_FIXTURE | IS_SCENERY | HAS_AREA | HAS_SWITCH | HAS_LIGHT,
    .figures = lamp_figures,
    .figure_count = COUNT_OF(lamp_figures),
    .reach = lamp_reach,
};
