#include "sim/moves/flight.h"

#define FLIGHT(...) FIGURE(FlightFigures, __VA_ARGS__)

static const Figure figures[] = {
    FLIGHT(top_speed, PIXELS, 0, 30, "The most speed that momentum can bring the robot to"),
    FLIGHT(air_drag, PIXELS, 0, 10, "Momentum lost each tick in the air"),
    FLIGHT(ground_drag, PIXELS, 0, 10, "The same on foot, or on a rail"),
    FLIGHT(brake, PIXELS, 0, 30, "The same while the other way is held"),
    FLIGHT(slope_boost, WHOLE, 0, 100, "How much of its climb up a slope a jump keeps, in percent"),
    FLIGHT(slide_speed, PIXELS, 0, 30, "The speed that a slide gains up to"),
    FLIGHT(slide_pull, PIXELS, 0, 10, "Speed that it gains each tick down a steep slope"),
    FLIGHT(slide_drag, PIXELS, 0, 10, "Speed that it loses each tick"),
    FLIGHT(slide_end_speed, PIXELS, 0, 30, "Below this speed, a slide becomes a duck"),
    FLIGHT(dive_speed, PIXELS, 0, 30, "The forward speed that a dive gains up to"),
    FLIGHT(dive_sink, PIXELS, 0, 30, "Its downward speed"),
    FLIGHT(dive_pitch, PIXELS, 0, 10, "Downward speed gained each tick as it tips forward"),
    FLIGHT(dive_gain, WHOLE, 0, 1000, "Forward speed gained in 1,000 px of descent"),
    FLIGHT(swoop_share, WHOLE, 0, 95, "How much of a dive's height a swoop wins back, in percent"),
    FLIGHT(swoop_toll, PIXELS, 0, 400,
           "Height taken off that, so that a tap of Down earns nothing"),
    FLIGHT(swoop_limit, PIXELS, 0, 2000, "The most that a swoop wins back"),
    FLIGHT(swoop_pull, PIXELS, 0, 10, "Upward speed gained each tick as it pulls out"),
    FLIGHT(swoop_climb, PIXELS, 0, 30, "Its fastest climb"),
    FLIGHT(swoop_ease, PIXELS, 0, 10, "Upward speed lost each tick as it levels off"),
    FLIGHT(swoop_cost, WHOLE, 0, 1000, "Momentum lost in 1,000 px of climb"),
    FLIGHT(snatch_reach, PIXELS, 0, 80, "A dive snatches a flyer that it passes this near"),
    FLIGHT(snatch_lift, PIXELS, 0, 2000,
           "How high a snatch bounces the robot, on top of half of what a swoop would win back"),
    FLIGHT(homing_range, PIXELS, 0, 2000, "How near a rotor homes from, unless it is generous"),
    FLIGHT(lead_ticks, WHOLE, 0, 120, "How many ticks of momentum the camera adds to its lead"),
    FLIGHT(lead_limit, PIXELS, 0, 400, "The most that it leads by"),
    FLIGHT(diving_y, PIXELS, 0, 440, "Where in the view it tries to keep a diving robot's feet"),
    FLIGHT(swooping_y, PIXELS, 0, 440, "The same in a swoop"),
    FLIGHT(look_down, PIXELS, 0, 400, "How much further down it looks in a long dive"),
};

const Kind kind_flight = {
    .name = "flight",
    .help = "Momentum, the slide, the dive and the swoop, where a map's `moves` has `flight`",
    .figures = figures,
    .figure_count = COUNT_OF(figures),
    .brings = KIND_BIT(KIND_HELMET),
};

/* It has a sheet of its own, so that it also shows on a repainted heliboy. */
const Kind kind_helmet = {
    .name = "helmet",
    .help = "What a heliboy with `helmet` wears",
    .flags = IS_SCENERY,
    .animations = {"worn"},
};
