#include "sim/body.h"

#include "sim/ground.h"
#include "sim/robot.h"

/* A sideways move goes in strides no longer than this, so it skips no wall and follows slopes. */
enum { STRIDE = PX(8), SINK_RECOVERY = PX(2) };

/* Takes a stride if it is clear, or would be after a climb no steeper than 1:1. */
static bool try_stride(const Sim *sim, Body *body, Fixed dx)
{
    const Box ahead = box_moved(body_box(body), dx, 0);
    const Fixed top = ground_obstacle_top(sim->world, sim->level, ahead);

    if (top != NO_SURFACE) {
        const Fixed climb = body->y - top;
        if (climb > int_abs(dx) || !ground_is_clear(sim, box_moved(ahead, 0, -climb)))
            return false;
        body->y = top;
    }
    body->x += dx;
    return true;
}

/* Returns false if a wall cut the move short. */
static bool slide(const Sim *sim, Body *body, Fixed distance)
{
    while (distance != 0) {
        const Fixed dx = int_clamp(distance, -STRIDE, STRIDE);

        if (!try_stride(sim, body, dx)) {
            const Box box = body_box(body);
            const Fixed gap = dx > 0 ? (cell_of(box.right - 1) + 1) * CELL - box.right
                                     : cell_of(box.left) * CELL - box.left;
            if (int_abs(gap) < int_abs(dx))
                try_stride(sim, body, gap);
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
static Fixed deck_below(const Sim *sim, Box box, Fixed reach)
{
    Fixed floor = NO_SURFACE;

    for (int32_t i = 0; i < sim->deck_count; i++) {
        const Deck *deck = &sim->decks[i];
        const Fixed lift = box.bottom - deck->top;

        if (box.right > deck->left && box.left < deck->right && lift >= -reach &&
            lift <= int_max(0, -deck->dy) && (lift <= 0 || headroom(sim, box, lift) == lift))
            floor = int_min(floor, deck->top);
    }
    return floor;
}

Fixed body_floor_below(const Sim *sim, Box box, Fixed reach)
{
    bool near_slope = false;

    return int_min(terrain_below(sim, box, reach, &near_slope), deck_below(sim, box, reach));
}

void body_lift_out(const Sim *sim, Body *body, Fixed limit)
{
    const Fixed highest = body->y - limit;

    for (Fixed top = 0; body->y > highest && top != NO_SURFACE;) {
        top = ground_obstacle_top(sim->world, sim->level, body_box(body));
        body->y = int_min(body->y, top);
    }
}

/* A rider at rest keeps a whole number of pixels from the deck's end, so both round alike when they
 * are drawn. */
static Fixed settle(const Body *body, const Deck *deck)
{
    const Fixed along = body->x + deck->dx - deck->left;

    return body->vx != 0 || deck->dx == 0 ? 0 : -(along % FIXED_ONE);
}

const Deck *body_deck(const Sim *sim, const Body *body)
{
    for (int32_t i = 0; i < sim->deck_count && body->grounded; i++) {
        const Deck *deck = &sim->decks[i];
        const Box carried = box_moved(body_box(body), deck->dx, deck->dy);

        if (carried.bottom == deck->top && carried.right > deck->left && carried.left < deck->right)
            return deck;
    }
    return NULL;
}

static void ride_deck(const Sim *sim, Body *body, const Deck *deck)
{
    bool near_slope = false;

    /* Terrain wins: a deck that rises into a ceiling leaves its rider behind, uncrushed. */
    if (deck->dy < 0)
        body->y -= headroom(sim, body_box(body), -deck->dy);
    else
        body->y = int_min(deck->top, terrain_below(sim, body_box(body), deck->dy, &near_slope));
    slide(sim, body, deck->dx + settle(body, deck));
}

Hits body_move_x(const Sim *sim, Body *body)
{
    const Deck *deck = body_deck(sim, body);

    if (deck)
        ride_deck(sim, body, deck);
    if (slide(sim, body, body->vx))
        return 0;
    body->vx = 0;
    return HIT_WALL;
}

static Hits rise(const Sim *sim, Body *body)
{
    const Fixed room = headroom(sim, body_box(body), -body->vy);

    body->y -= room;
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

Hits body_move_y(const Sim *sim, Body *body)
{
    body->sink = (int16_t)int_approach(body->sink, 0, SINK_RECOVERY);
    if (body->vy < 0)
        return rise(sim, body);

    const Box box = body_box(body);
    const Fixed reach = int_max(body->vy, body->grounded ? int_abs(body->vx) + PX(1) : 0);
    bool near_slope = false;
    const Fixed terrain = terrain_below(sim, box, reach, &near_slope);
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
