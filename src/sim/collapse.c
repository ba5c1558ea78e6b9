#include "sim/collapse.h"

#include "base/rect.h"
#include "sim/body.h"
#include "sim/triggers.h"

enum { HEAD_START_TICKS = 75 };

/* How long a front takes to reach a column or a row. Negative before the first. */
static int32_t ticks_along(int32_t cell, int32_t first, int32_t count, Fixed speed, int32_t step)
{
    const int32_t passed = speed > 0 ? cell - first : first + count - 1 - cell;
    const int64_t cells = passed - passed % step;
    const int64_t ticks = speed == 0 ? 0 : cells * CELL / int_abs(speed);

    return ticks > CLOCK_LIMIT ? CLOCK_LIMIT : ticks < -CLOCK_LIMIT ? -CLOCK_LIMIT : (int32_t)ticks;
}

static int32_t ticks_to(const Trigger *trigger, int32_t column, int32_t row)
{
    const Rect area = trigger->collapse;
    const TriggerFigures *figures = trigger->figures;

    return ticks_along(column, area.x, area.width, figures->collapse_vx, figures->collapse_step) +
           ticks_along(row, area.y, area.height, figures->collapse_vy, figures->collapse_step);
}

/* The first column or row of the step that has `cell`. The last step may overhang. */
static int32_t step_start(int32_t cell, int32_t first, int32_t count, Fixed speed, int32_t step)
{
    if (speed == 0)
        return first;
    return speed > 0 ? cell - (cell - first) % step
                     : cell + (first + count - 1 - cell) % step - step + 1;
}

Rect collapse_piece(const Trigger *trigger, int32_t column, int32_t row)
{
    const Rect area = trigger->collapse;
    const Fixed vx = trigger->figures->collapse_vx;
    const Fixed vy = trigger->figures->collapse_vy;
    const int32_t step = trigger->figures->collapse_step;

    return rect_overlap(area, (Rect){step_start(column, area.x, area.width, vx, step),
                                     step_start(row, area.y, area.height, vy, step),
                                     vx == 0 ? area.width : step, vy == 0 ? area.height : step});
}

int32_t collapse_age(const World *world, const Level *level, int32_t column, int32_t row)
{
    const Trigger *trigger = collapse_of(level, column, row);
    const int32_t age = trigger ? trigger_age(world, level, trigger) : -1;
    const int32_t shaken = age < 0 ? -1 : age - ticks_to(trigger, column, row);

    return shaken < 0 ? NEVER_FALLS : shaken - trigger->figures->warn_ticks;
}

int32_t collapse_ticks(const Trigger *trigger)
{
    const Rect area = trigger->collapse;

    return trigger->figures->warn_ticks +
           ticks_to(trigger, area.x + (trigger->figures->collapse_vx > 0 ? area.width - 1 : 0),
                    area.y + (trigger->figures->collapse_vy > 0 ? area.height - 1 : 0));
}

bool collapse_is_outrun(const World *world, const Level *level, const Trigger *trigger)
{
    const Rect area = trigger->collapse;
    const Fixed vx = trigger->figures->collapse_vx;
    const Box robot = body_box(&world->robot.body);
    const int32_t last = area.x + area.width - 1;
    const int32_t heel = cell_of(vx > 0 ? robot.left : robot.right);

    if (area.width == 0 || vx == 0)
        return false;

    const Rect piece = collapse_piece(trigger, int_clamp(heel, area.x, last), area.y);
    const int32_t passed = vx > 0 ? (heel > last ? last : piece.x - 1)
                                  : (heel < area.x ? area.x : piece.x + piece.width);
    const int32_t top_or_bottom =
        area.y + (trigger->figures->collapse_vy < 0 ? area.height - 1 : 0);

    return passed >= area.x && passed <= last &&
           collapse_age(world, level, passed, top_or_bottom) < 0;
}

bool collapse_is_under(const Level *level, const Trigger *trigger, Point place)
{
    const int32_t column = cell_of(place.x);
    const int32_t row = cell_of(place.y);

    return collapse_of(level, column, row) == trigger &&
           level_cell(level, column, row) != TERRAIN_EMPTY;
}

int32_t collapse_resumed_age(const Trigger *trigger, Point place)
{
    return int_max(ticks_to(trigger, cell_of(place.x), cell_of(place.y)) - HEAD_START_TICKS, 0);
}
