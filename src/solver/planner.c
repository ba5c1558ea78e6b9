#include "solver/planner.h"

#include "base/hash.h"
#include "sim/air/aurora.h"
#include "sim/air/thin_air.h"
#include "sim/bosses/boss.h"
#include "sim/ground.h"
#include "sim/moves/rotors.h"
#include "sim/robot.h"
#include "solver/frontier.h"
#include "solver/move_list.h"

enum {
    /* With its place in each queue a node takes 68 bytes, so these come to about 750 MiB. */
    NODE_LIMIT = 1 << 23,
    SNAPSHOT_LIMIT = 18000,
    TABLE_LIMIT = 1 << 22,

    WATCH_EXPANSIONS = 128,
    SAFE_TICKS = 24, /* A spot is safe if the robot can stand there this long. */
    SAFE_CHARGE = 120,
    RAMP_COLUMNS = 5, /* A ramp this near leaves no room to gather speed. */
    /* A plan that ends in the air must gain this many times the horizon. */
    FLIGHT_HORIZONS = 3,
    FLIGHT_HORIZONS_WITH_MOVES = 2 /* The estimate then knows how far the rotor will get. */
};

/* A node's latest chance to hurt a boss. */
enum { OPENING_USED, OPENING_AWAITED, OPENING_OFFERED };

typedef struct Planner {
    const PlanRequest *request;
    const Level *level;
    Milestones milestones;
    Tree tree;
    Frontier frontier;
    int64_t moves;
    int64_t moves_at_news; /* When it last got somewhere new. */
    int32_t best;          /* The node that ends the search, or until then has got furthest. */
    Point furthest;
    PlanEnd end;
    bool is_over;
} Planner;

static void finish(Planner *planner, PlanEnd end)
{
    planner->end = end;
    planner->is_over = true;
}

static void mark_reached(const Planner *planner, const World *world)
{
    const int32_t column = cell_of(world->robot.body.x);
    const int32_t row = cell_of(world->robot.body.y - 1);
    const Level *level = planner->level;

    if (planner->request->reached && column >= 0 && column < level->columns && row >= 0 &&
        row < level->rows)
        planner->request->reached[row * level->columns + column] = 1;
}

static bool is_safe_holding(World world, const Level *level, Buttons held)
{
    const bool was_grounded = world.robot.body.grounded;
    const int32_t mishaps = world.hits + world.deaths;

    for (int32_t tick = 0; tick < SAFE_TICKS; tick++)
        world_step(&world, level, held | (world.held & ASSISTS), NULL);
    return world.hits + world.deaths == mishaps && (world.robot.body.grounded || !was_grounded);
}

bool planner_may_stop(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;

    if (robot->body.grounded)
        return is_safe_holding(*world, level, 0) || is_safe_holding(*world, level, BUTTON_DOWN);
    if (robot->rotor_kind == ROTOR_GREAT)
        return is_safe_holding(*world, level, BUTTON_FIRE);
    if (thin_air_at_robot(world, level) || ride_aurora(level, &robot->ride))
        return robot->clinging;
    if (robot->rotor_kind != ROTOR_GLIDER)
        return robot->rotor == rotor_full_charge(level, (RotorKind)robot->rotor_kind) &&
               is_safe_holding(*world, level, BUTTON_JUMP);
    return (robot->clinging || robot->rotor >= SAFE_CHARGE) &&
           is_safe_holding(*world, level, BUTTON_JUMP);
}

static int32_t estimate_of(const PlanRequest *request, const World *world, int32_t leg)
{
    const PriorPath *prior = request->prior;

    if (!prior)
        return guide_estimate(request->guide, world, leg);

    const int32_t at = int_min((int32_t)(world->tick - prior->tick), prior->ticks);
    return prior->ticks - at +
           (int_abs(world->robot.body.x - prior->feet[at].x) +
            int_abs(world->robot.body.y - prior->feet[at].y)) /
               PX(3);
}

/* The estimate knows no wind, so it takes a leap into a gale that no glide can cross for a gain. */
static bool is_blown_back(const Planner *planner, const Robot *robot)
{
    const int32_t way = int_sign(robot->body.x - planner->tree.root.robot.body.x);

    return !robot->body.grounded &&
           -way * robot->carried > 3 * robot_figures(planner->level)->run_speed / 2;
}

/* A plan that ended here could arrive too slow for the jump, so it must take the jump too. */
static bool is_at_a_ramp(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;
    bool is_rising = robot->climb > 0;

    if (!robot->body.grounded || !thin_air_at_robot(world, level))
        return false;
    for (int32_t n = 1; n <= RAMP_COLUMNS; n++) {
        const TerrainInfo *ahead = ground_at(
            world, level, cell_of(robot->body.x) + n * robot->facing, cell_of(robot->body.y - 1));

        is_rising |= (ahead->flags & TERRAIN_SLIPS) != 0;
    }
    return is_rising;
}

static bool is_far_enough(const Planner *planner, const Node *node, const World *world)
{
    const int32_t horizon = planner->request->horizon;
    const int32_t gain = planner->tree.nodes[TREE_ROOT].estimate - node->estimate;
    const int32_t in_air = planner->level->moves ? FLIGHT_HORIZONS_WITH_MOVES : FLIGHT_HORIZONS;

    if (is_blown_back(planner, &world->robot))
        return false;
    if (planner->request->prior)
        return guide_estimate(planner->request->guide, world, node->leg) <=
                   planner->request->prior->estimate &&
               planner_may_stop(world, planner->level);
    return horizon > 0 && gain >= horizon * (world->robot.body.grounded ? 1 : in_air) &&
           !is_at_a_ramp(world, planner->level) && planner_may_stop(world, planner->level);
}

/* A fall into a pit gets a long way too, so only a robot that is held up counts. */
static void note_if_furthest(Planner *planner, int32_t number, const World *world)
{
    const Robot *robot = &world->robot;

    if (robot->floor_y == robot->body.y &&
        (robot->body.grounded || robot->gliding || robot->clinging) &&
        planner->tree.nodes[number].estimate < planner->tree.nodes[planner->best].estimate) {
        planner->best = number;
        planner->furthest = (Point){robot->body.x, robot->body.y};
    }
}

/* Worlds that differ in this are never merged, however close their keys. */
static uint64_t progress_of(const Planner *planner, const Node *node, const World *world)
{
    const uint64_t progress = search_progress(world, planner->level, &planner->milestones);

    return hash_add(hash_add(progress, node->leg), node->hits);
}

/* Returns its number, or -1 if the search has no use for it. */
static int32_t add_node(Planner *planner, Node node, const World *world)
{
    const PlanRequest *request = planner->request;
    const bool is_won = guide_is_won(request->guide, world);

    node.leg = guide_advance(request->guide, world, node.leg);

    const uint64_t progress = progress_of(planner, &node, world);
    const uint64_t key = search_key(world, planner->level, int_clamp(request->hold + 2, 3, 8));
    if (!is_won &&
        !frontier_admits(&planner->frontier, hash_add(key, (int64_t)progress), node.cost))
        return -1;
    node.estimate = estimate_of(request, world, node.leg) - (request->prior ? 0 : node.lasted);
    mark_reached(planner, world);
    if (request->patience > 0 &&
        frontier_is_news(&planner->frontier, world,
                         search_progress(world, planner->level, &planner->milestones)))
        planner->moves_at_news = planner->moves;

    const int32_t number = planner->tree.count < NODE_LIMIT ? tree_add(&planner->tree, node) : -1;
    if (number < 0 || !frontier_add(&planner->frontier, &planner->tree, number, world, progress)) {
        finish(planner, PLAN_OUT_OF_MEMORY);
    } else if (is_won || is_far_enough(planner, &node, world)) {
        planner->best = number;
        finish(planner, PLAN_FOUND);
    } else {
        note_if_furthest(planner, number, world);
    }
    return number;
}

/* Surviving while a boss is guarded counts as progress, unless the last chance to hit it was
 * missed. Time spent in a standstill does not. */
static void credit_lasting(Node *node, const Level *level, const World *before, const World *after)
{
    const Actor *boss_before = boss_in_fight(before);
    const Actor *boss = boss_in_fight(after);

    if (!boss || !boss_before || boss->health < boss_before->health || boss->state < BOSS_FIGHTING)
        node->opening = OPENING_USED;
    else if (search_fight(after, level).is_guarded)
        node->opening = node->opening == OPENING_OFFERED ? OPENING_OFFERED : OPENING_AWAITED;
    else if (node->opening == OPENING_AWAITED)
        node->opening = OPENING_OFFERED;
    if (node->opening == OPENING_AWAITED)
        node->lasted += (int32_t)(world_clock(after) - world_clock(before));
}

/* Returns the new node, whose world is `after`, or -1. */
static int32_t try_move(Planner *planner, int32_t parent, const World *before, Hold move,
                        World *after)
{
    const PlanRequest *request = planner->request;
    const Node *from = &planner->tree.nodes[parent];

    *after = *before;

    const int32_t cost = move_play(after, planner->level, move, request->care, request->bans);
    const int32_t hits = after->hits - before->hits;

    planner->moves++;
    if (cost == MOVE_IS_BANNED || guide_is_lost(request->guide, after) ||
        (hits > 0 && request->no_hits) || after->tick - planner->tree.root.tick > TICK_LIMIT)
        return -1;

    Node node = {.parent = parent,
                 .ticks = (uint16_t)(after->tick - before->tick),
                 .buttons = move.buttons,
                 .hits = (uint8_t)int_min(from->hits + hits, UINT8_MAX),
                 .cost = from->cost + cost + hits * COST_OF_A_HIT,
                 .opening = from->opening,
                 .lasted = from->lasted,
                 .leg = from->leg};
    if (node.leg == request->guide->leg_count - 1 || request->guide->legs[node.leg].is_fight)
        credit_lasting(&node, planner->level, before, after);
    return add_node(planner, node, after);
}

/* The estimate sees what speed is worth only at the lip, so a slide is followed all the way there.
 */
static void follow_run_up(Planner *planner, int32_t node, const World *from)
{
    Hold slide;

    if (!move_list_run_up(from, planner->level, planner->request->hold, &slide))
        return;

    World world = *from;
    do {
        const World before = world;

        node = try_move(planner, node, &before, slide, &world);
    } while (node >= 0 && !planner->is_over &&
             move_list_run_up(&world, planner->level, planner->request->hold, &slide));
}

static void expand(Planner *planner, int32_t node)
{
    Hold moves[MOVE_LIMIT];
    World world, after;

    tree_world(&planner->tree, node, &world);
    follow_run_up(planner, node, &world);

    const int32_t count =
        move_list(&world, planner->level, planner->request->hold, planner->request->bans, moves);
    for (int32_t i = 0; i < count && !planner->is_over; i++)
        try_move(planner, node, &world, moves[i], &after);
}

static bool start(Planner *planner, const World *from)
{
    const PlanRequest *request = planner->request;
    int32_t table_size = request->move_limit > 0 ? 4096 : TABLE_LIMIT;

    while (table_size < TABLE_LIMIT && table_size < 4 * request->move_limit)
        table_size *= 2;
    if (!tree_start(&planner->tree, planner->level, from,
                    int_min(table_size / 64, SNAPSHOT_LIMIT)) ||
        !frontier_start(&planner->frontier, table_size, request->greed))
        return false;

    Node *root = &planner->tree.nodes[TREE_ROOT];
    planner->milestones = search_milestones(planner->level, request->guide->all_cores);
    root->leg = guide_advance(request->guide, from, request->leg);
    root->estimate = estimate_of(request, from, root->leg);
    root->opening =
        search_fight(from, planner->level).is_guarded ? OPENING_AWAITED : OPENING_OFFERED;
    planner->furthest = (Point){from->robot.body.x, from->robot.body.y};
    mark_reached(planner, from);
    return frontier_add(&planner->frontier, &planner->tree, TREE_ROOT, from, HASH_START);
}

static void search(Planner *planner)
{
    const PlanRequest *request = planner->request;

    for (int64_t turn = 0; !planner->is_over; turn++) {
        const int32_t node = frontier_take(&planner->frontier, &planner->tree);

        if (node < 0 ||
            (request->patience > 0 && planner->moves - planner->moves_at_news > request->patience))
            finish(planner, PLAN_EXHAUSTED);
        else if (request->move_limit > 0 && planner->moves >= request->move_limit)
            finish(planner, PLAN_GAVE_UP);
        else if (request->watch && turn % WATCH_EXPANSIONS == 0 &&
                 !request->watch(request->context, planner->moves, planner->furthest))
            finish(planner, PLAN_STOPPED);
        else
            expand(planner, node);
    }
}

Plan planner_search(const PlanRequest *request, const World *from)
{
    Planner planner = {.request = request, .level = request->guide->level};
    Plan plan = {.end = PLAN_OUT_OF_MEMORY, .leg = request->leg};

    if (start(&planner, from)) {
        if (guide_is_won(request->guide, from))
            finish(&planner, PLAN_FOUND);
        search(&planner);
        if (tree_route(&planner.tree, planner.best, &plan.route))
            plan.end = planner.end;
        plan.leg = planner.tree.nodes[planner.best].leg;
        plan.moves = planner.moves;
    }
    frontier_free(&planner.frontier);
    tree_free(&planner.tree);
    return plan;
}
