#include "sim/body.h"

#include "sim/ground.h"
#include "sim/robot.h"

/* A sideways move goes in strides no longer than this, so it skips no wall and follows slopes. */
enum { STRIDE = PX(8), SINK_RECOVERY = PX(2) };
/* A block that catches a body by no more than this shoves it aside, and does not crush it. */
enum { NUDGE = PX(16) };

static bool shares_columns(Box a, Box b)
{
    return a.right > b.left && a.left < b.right;
}

/* Takes a stride if it is clear, or would be after a climb no steeper than 1:1. */
static bool try_stride(const Sim *sim, Body *body, Fixed dx)
{
    const Box ahead = box_moved(body_box(body), dx, 0);
    const Fixed top = ground_solid_top(sim, ahead);

    if (top != NO_SURFACE) {
        const Fixed climb = body->y - top;
        if (climb > int_abs(dx) || !ground_is_clear(sim, box_moved(ahead, 0, -climb)))
            return false;
        body->y = top;
    }
    body->x += dx;
    return true;
}

/* Takes what it can of a stride that is barred: up to a block's side, or else to a cell's. */
static void close_gap(const Sim *sim, Body *body, Fixed dx)
{
    const Box box = body_box(body);

    for (int32_t i = 0; i < sim->deck_count; i++) {
        const Box block = sim->decks[i].box;
        const Fixed gap = dx > 0 ? block.left - box.right : block.right - box.left;

        if (sim->decks[i].is_solid && box_overlaps(box_moved(box, dx, 0), block) &&
            int_abs(gap) < int_abs(dx) && try_stride(sim, body, gap))
            return;
    }

    const Fixed gap = dx > 0 ? (cell_of(box.right - 1) + 1) * CELL - box.right
                             : cell_of(box.left) * CELL - box.left;
    if (int_abs(gap) < int_abs(dx))
        try_stride(sim, body, gap);
}

/* Returns false if a wall cut the move short. */
static inline bool slide(const Sim *sim, Body *body, Fixed distance)
{
    while (distance != 0) {
        const Fixed dx = int_clamp(distance, -STRIDE, STRIDE);

        if (!try_stride(sim, body, dx)) {
            close_gap(sim, body, dx);
            return false;
        }
        distance -= dx;
    }
    return true;
}

/* How far a box can rise, up to `distance`. */
static Fixed headroom(const Sim *sim, Box box, Fixed distance)
{
    const CellRange cells = cells_of(box);

    for (int32_t i = 0; i < sim->deck_count; i++) {
        const Box block = sim->decks[i].box;
        if (sim->decks[i].is_solid && shares_columns(box, block) && block.bottom <= box.top)
            distance = int_min(distance, box.top - block.bottom);
    }
    for (int32_t row = cells.top - 1; row >= cell_of(box.top - distance); row--) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (ground_at(sim->world, sim->level, column, row)->flags &
                (TERRAIN_BLOCKS | TERRAIN_SLOPES))
                return box.top - (row + 1) * CELL;
        }
    }
    return distance;
}

/* Terrain only. Sets *near_slope if it looked at one. */
static Fixed terrain_below(const Sim *sim, Box box, Fixed reach, bool *near_slope)
{
    const CellRange cells = cells_of(box);
    Fixed floor = NO_SURFACE;

    for (int32_t row = cells.bottom; row <= cell_of(box.bottom + reach) && row * CELL <= floor;
         row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const TerrainInfo *info = ground_at(sim->world, sim->level, column, row);
            if (!(info->flags & TERRAIN_CARRIES))
                continue;
            const Fixed surface = ground_surface(info, column, row, box);
            *near_slope |= (info->flags & TERRAIN_SLOPES) != 0;
            if (surface >= box.bottom && surface <= box.bottom + reach)
                floor = int_min(floor, surface);
        }
    }
    return floor;
}

/* A deck that rose past the feet during this tick still catches them, if there is headroom. */
static inline Fixed deck_below(const Sim *sim, Box box, Fixed reach)
{
    Fixed floor = NO_SURFACE;

    for (int32_t i = 0; i < sim->deck_count; i++) {
        const Deck *deck = &sim->decks[i];
        const Fixed lift = box.bottom - deck->box.top;

        if (shares_columns(box, deck->box) && lift >= -reach && lift <= int_max(0, -deck->dy) &&
            (lift <= 0 || headroom(sim, box, lift) == lift))
            floor = int_min(floor, deck->box.top);
    }
    return floor;
}

Fixed body_floor_below(const Sim *sim, Box box, Fixed reach)
{
    bool near_slope = false;

    return int_min(terrain_below(sim, box, reach, &near_slope), deck_below(sim, box, reach));
}

Fixed body_gradient(const Sim *sim, const Body *body, int32_t way)
{
    enum { PROBE = PX(4) };
    const Box ahead = box_moved(body_box(body), way * PROBE, -PROBE);
    bool near_slope = false;
    const Fixed floor =
        body->grounded ? terrain_below(sim, ahead, 2 * PROBE, &near_slope) : NO_SURFACE;

    return floor == NO_SURFACE || !near_slope ? 0 : fixed_scale(floor - body->y, FIXED_ONE, PROBE);
}

void body_lift_out(const Sim *sim, Body *body, Fixed limit)
{
    for (Body lifted = *body; body->y - lifted.y <= limit;) {
        const Fixed top = ground_obstacle_top(sim->world, sim->level, body_box(&lifted));

        if (top == NO_SURFACE) {
            *body = lifted;
            return;
        }
        lifted.y = top;
    }
}

bool body_any_within(const World *world, Box box)
{
    for (int32_t i = 0; i < world->actor_count; i++) {
        if (world->actors[i].body.width > 0 && box_overlaps(box, body_box(&world->actors[i].body)))
            return true;
    }
    return box_overlaps(box, body_box(&world->robot.body));
}

/* A rider at rest keeps a whole number of pixels from the deck's end, so both round alike when they
 * are drawn. */
static Fixed settle(const Body *body, const Deck *deck)
{
    const Fixed along = body->x + deck->dx - deck->box.left;

    return body->vx != 0 ? 0 : -(along % FIXED_ONE);
}

static const Deck *deck_underfoot(const Sim *sim, const Body *body)
{
    for (int32_t i = 0; i < sim->deck_count; i++) {
        const Deck *deck = &sim->decks[i];
        const Box carried = box_moved(body_box(body), deck->dx, deck->dy);

        if (carried.bottom == deck->box.top && shares_columns(carried, deck->box))
            return deck;
    }
    return NULL;
}

static void ride(const Sim *sim, Body *body)
{
    const Deck *deck = deck_underfoot(sim, body);
    const Box box = body_box(body);

    if (!deck) {
        if (sim->level->has_conveyors && !sim->world->is_still)
            slide(sim, body, ground_drift(sim, body));
        return;
    }
    /* A deck that rises into a ceiling leaves its rider behind. */
    if (deck->dy < 0)
        body->y -= headroom(sim, box, -deck->dy);
    else
        body->y = int_min(deck->box.top, body_floor_below(sim, box, deck->dy));
    slide(sim, body, deck->dx + settle(body, deck));
}

/* Takes the first free spot: ahead of the block, or else just round one of its corners. */
static bool give_way(const Sim *sim, Body *body, const Deck *block)
{
    const Box box = body_box(body);
    const Point ways[] = {{0, block->box.bottom - box.top},
                          {0, block->box.top - box.bottom},
                          {block->box.right - box.left, 0},
                          {block->box.left - box.right, 0}};

    for (int32_t i = 0; i < 2 * COUNT_OF(ways); i++) {
        const Point way = ways[i % COUNT_OF(ways)];
        const Fixed pushed = int_sign(way.x) * block->dx + int_sign(way.y) * block->dy;
        const Fixed limit = i < COUNT_OF(ways) ? pushed : int_max(pushed, 0) + NUDGE;

        if (int_abs(way.x + way.y) > limit || !ground_is_clear(sim, box_moved(box, way.x, way.y)))
            continue;
        body->x += way.x;
        body->y += way.y;
        body->vy = way.y > 0 ? int_max(body->vy, 0) : body->vy;
        return true;
    }
    return false;
}

Hits body_carry(const Sim *sim, Body *body)
{
    if (body->grounded)
        ride(sim, body);
    for (int32_t i = 0; sim->has_blocks && i < sim->deck_count; i++) {
        const Deck *deck = &sim->decks[i];

        if (deck->is_solid && box_overlaps(body_box(body), deck->box) && !give_way(sim, body, deck))
            return HIT_CRUSHED;
    }
    return 0;
}

Hits body_move_x(const Sim *sim, Body *body)
{
    if (slide(sim, body, body->vx))
        return 0;
    body->vx = 0;
    return HIT_WALL;
}

static Hits rise(const Sim *sim, Body *body)
{
    const Fixed room = headroom(sim, body_box(body), -body->vy);
    /* Under `moves`, a deck that rises faster than the body pushes it ahead, and does not pass. */
    const Fixed deck = sim->level->moves ? deck_below(sim, body_box(body), 0) : NO_SURFACE;

    body->y = int_min(body->y - room, deck);
    body->grounded = false;
    if (room == -body->vy)
        return 0;
    body->vy = 0;
    return HIT_CEILING;
}

static int16_t sink_on_slope(const Sim *sim, const Body *body)
{
    const Box centre = {body->x, body->y - 1, body->x + 1, body->y};
    bool near_slope = false;
    const Fixed floor = terrain_below(sim, centre, PX(body->width) / 2 + 1, &near_slope);

    return (int16_t)(floor == NO_SURFACE ? 0 : floor - body->y);
}

/* Whether it is on level ground that cannot break, with no slope beside its feet. */
static bool stands_on_the_flat(const Level *level, Box box)
{
    const int32_t row = cell_of(box.bottom);
    uint8_t beside = 0;
    uint8_t under = 0;

    if (box.bottom != row * CELL)
        return false;
    for (int32_t column = cell_of(box.left); column * CELL < box.right; column++) {
        beside |= terrain_info[level_cell(level, column, row - 1)].flags;
        under |= terrain_info[level_cell(level, column, row)].flags;
    }
    return (under & TERRAIN_CARRIES) &&
           !((beside | under) & (TERRAIN_SLOPES | TERRAIN_BREAKS | level->collapse_flags));
}

/* terrain_below, with short cuts for the two usual cases. */
static Fixed terrain_underfoot(const Sim *sim, const Body *body, Fixed reach, bool *near_slope)
{
    const Box box = body_box(body);
    const Box fall = {box.left, box.bottom - 1, box.right, box.bottom + reach + 1};

    if (body->grounded && stands_on_the_flat(sim->level, box))
        return box.bottom;
    return level_is_open(sim->level, fall) ? NO_SURFACE
                                           : terrain_below(sim, box, reach, near_slope);
}

Hits body_move_y(const Sim *sim, Body *body)
{
    body->sink = (int16_t)int_approach(body->sink, 0, SINK_RECOVERY);
    if (body->vy < 0)
        return rise(sim, body);

    const Box box = body_box(body);
    const Fixed reach = int_max(body->vy, body->grounded ? int_abs(body->vx) + PX(1) : 0);
    bool near_slope = false;
    const Fixed terrain = terrain_underfoot(sim, body, reach, &near_slope);
    const Fixed floor = int_min(terrain, deck_below(sim, box, reach));

    body->grounded = floor != NO_SURFACE;
    if (!body->grounded) {
        body->y += body->vy;
        return 0;
    }
    body->y = floor;
    body->vy = 0;
    if (near_slope && floor == terrain)
        body->sink = sink_on_slope(sim, body);
    return HIT_FLOOR;
}

Hits body_move(const Sim *sim, Body *body)
{
    if (body_carry(sim, body))
        return HIT_CRUSHED;

    const Hits across = body_move_x(sim, body);
    return across | body_move_y(sim, body);
}

Hits body_fall(const Sim *sim, Body *body)
{
    const RobotFigures *figures = robot_figures(sim->level);

    if (!body->grounded)
        body->vy = int_min(body->vy + figures->gravity, figures->fall_speed);
    return body_move(sim, body);
}
