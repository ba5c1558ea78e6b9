#include "view/actors/robot_art.h"

#include <math.h>

#include "sim/air/frost.h"
#include "sim/moves/free_fall.h"
#include "sim/moves/great.h"
#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"
#include "view/actors/robot_look.h"
#include "view/actors/rotor_art.h"

enum { MUZZLE_TICKS = 5, BLINK_TICKS = 5, GAUGE_WIDTH = 36, GAUGE_FLOOR = 12, THROW_TICKS = 10 };

/* The action of a robot whose rotor is open, if its pose does not say enough. */
static const char *flying_action(RotorKind rotor, bool is_hovering, float pitch)
{
    if (is_hovering)
        return "hover";
    if (rotor == ROTOR_DART)
        return pitch > 0.7F ? "dash" : NULL;
    return rotor != ROTOR_GLIDER && fabsf(pitch) < 0.2F ? "hang" : NULL;
}

static const char *waiting_action(Pose pose)
{
    if (pose == POSE_JUMP || pose == POSE_FALL)
        return "reach";
    return pose == POSE_IDLE ? "wait" : NULL;
}

static bool has_a_free_hand(Pose pose)
{
    return pose != POSE_DUCK && pose != POSE_SLIDE && pose != POSE_CLING && pose != POSE_HURT &&
           pose != POSE_DEAD;
}

static void choose_action(const RobotMotion *motion, const Frame *frame, RobotState *state)
{
    const Robot *robot = &frame->now->robot;
    const ThrownRotor *thrown = &frame->now->thrown;
    const bool is_empty_handed =
        rotor_is_thrown(frame->now) && !rotor_is_frozen(frame->now) && robot->rotor == 0;

    if (!has_a_free_hand(state->pose))
        return;
    if (is_empty_handed && !thrown->is_returning && thrown->ticks < THROW_TICKS) {
        state->action = thrown->shot.vy > 0 ? "throw_down" : "throw";
        state->action_ticks = thrown->ticks;
    } else if (is_empty_handed) {
        state->action = waiting_action(state->pose);
    } else if (motion->catch_ticks > 0 && state->pose != POSE_RUN && fabsf(state->pitch) < 0.2F) {
        state->action = "catch";
        state->action_ticks = CATCH_TICKS - motion->catch_ticks;
    } else if (robot->gliding) {
        state->action = flying_action((RotorKind)robot->rotor_kind, robot->hovering, state->pitch);
    } else if (robot_is_plummeting(robot) && robot->body.vy > robot->free_fall * 3 / 4) {
        state->action = "skydive";
    }
}

static RobotLook look_now(const View *view, const Frame *frame)
{
    const SheetArt *art = &view->kind_art[KIND_ROBOT];
    const Robot *robot = &frame->now->robot;
    const int32_t cheer = frame->now->status == STATUS_COMPLETE ? sheet_art_find(art, "win") : -1;
    RobotState state = {
        .pose = (Pose)robot->pose,
        .animation = robot->animator.animation,
        .step = robot->animator.step,
        .facing = robot->facing,
        .is_aiming_up = robot->aiming_up,
        .height = (float)robot->body.height * (1 - view->squash) + (robot->ducked ? -2.0F : 1.0F),
        .pitch = view->robot_motion.pitch,
        .slope = view->robot_motion.slope,
        .plunge = view->robot_motion.plunge,
        .action_ticks = frame->ticks,
    };

    if (cheer >= 0)
        return (RobotLook){
            .sprite = sheet_art_at(art, cheer, frame->ticks - view->won_at, robot->facing)};
    choose_action(&view->robot_motion, frame, &state);
    return robot_look(art, &state);
}

static void draw_body(const View *view, const RobotLook *look, SDL_FPoint feet, Style style)
{
    style.degrees = look->degrees;
    sprite_draw_styled(view->canvas, look->sprite, feet.x + look->at.x, feet.y + look->at.y, style);
}

/* A dart points along its path, which is level. */
static void draw_rotor_on(const View *view, const RobotLook *look, SDL_FPoint feet,
                          const Sprite *rotor, bool is_level, Color tint)
{
    sprite_draw_styled(view->canvas, rotor, feet.x + look->rotor_at.x, feet.y + look->rotor_at.y,
                       (Style){.tint = tint, .degrees = is_level ? 0 : look->rotor_degrees});
}

static void draw_rotor(const View *view, const Frame *frame, const RobotLook *look, SDL_FPoint feet)
{
    static const float gauge_heights[ROTOR_KIND_COUNT] = {
        [ROTOR_GLIDER] = 28, [ROTOR_DART] = 40, [ROTOR_LIFTER] = 44, [ROTOR_GREAT] = 36};
    const Robot *robot = &frame->now->robot;
    const RotorKind kind = (RotorKind)robot->rotor_kind;

    if (robot->rotor == 0 || robot->clinging || frame->now->status != STATUS_PLAYING)
        return;
    draw_rotor_on(view, look, feet,
                  rotor_art_sprite(view, frame, kind,
                                   robot->gliding || kind == ROTOR_GREAT ? "spin" : "worn",
                                   robot->facing),
                  robot_is_darting(robot), 0);

    /* The charge is repeated over the robot, because in flight the player is not watching the
     * HUD. It rises clear of a rotor that tilts. */
    const float share = rotor_art_charge(frame->level, robot, kind, robot->rotor);
    const bool is_low = kind == ROTOR_GLIDER ? robot->rotor <= ROTOR_LOW_TICKS : share <= 0.25F;
    const float lift = kind == ROTOR_GLIDER ? fabsf(look->rotor_degrees) / 4 : 0;
    if (robot_is_on_great(robot) ? share < 1 : robot->gliding)
        ui_gauge(&view->ui,
                 (Area){feet.x + look->rotor_at.x - GAUGE_WIDTH / 2.0F,
                        feet.y + fminf(look->rotor_at.y, -GAUGE_FLOOR) - gauge_heights[kind] - lift,
                        GAUGE_WIDTH, 4},
                 share, is_low ? COLOR_PINK : COLOR_GOLD);
}

static void draw_thrown_rotor(const View *view, const Frame *frame)
{
    const ThrownRotor *thrown = &frame->now->thrown;
    const Shot *from = rotor_is_thrown(frame->before) ? &frame->before->thrown.shot : &thrown->shot;

    if (rotor_is_thrown(frame->now) && !rotor_is_frozen(frame->now) &&
        frame->now->status == STATUS_PLAYING)
        rotor_art_draw_thrown(view, frame, (RotorKind)thrown->kind,
                              (SDL_FPoint){frame_between(frame, from->x, thrown->shot.x),
                                           frame_between(frame, from->y, thrown->shot.y)},
                              0);
}

static void draw_muzzle_flash(const View *view, const Frame *frame, SDL_FPoint feet)
{
    const Robot *robot = &frame->now->robot;
    const int32_t age = robot_figures(frame->level)->reload_ticks - robot->reload_ticks;
    const int32_t flash = sheet_art_find(&view->effects, robot->aiming_up ? "muzzle_up" : "muzzle");
    const Point muzzle = robot_muzzle(robot);

    if (robot->reload_ticks > 0 && age < MUZZLE_TICKS && !view->robot_motion.is_bombing &&
        frame->now->status == STATUS_PLAYING)
        sprite_draw(view->canvas, sheet_art_at(&view->effects, flash, age, robot->facing),
                    feet.x + pixels_of(muzzle.x - robot->body.x),
                    feet.y + pixels_of(muzzle.y - robot->body.y - robot->body.sink));
}

void robot_art_draw(const View *view, const Frame *frame)
{
    const Robot *robot = &frame->now->robot;
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, &robot->body);
    const RobotLook look = look_now(view, frame);
    const bool is_faint = robot->safe_ticks > 0 && robot->stun_ticks == 0 &&
                          frame->now->status == STATUS_PLAYING &&
                          (view->options.no_flashes || robot->safe_ticks / BLINK_TICKS % 2 == 0);

    draw_rotor(view, frame, &look, feet);
    draw_body(view, &look, feet,
              (Style){.tint = color_faded(COLOR_WHITE, is_faint ? 0.45F : 1),
                      .stretch_x = view->squash,
                      .stretch_y = -view->squash});
    draw_muzzle_flash(view, frame, feet);
    draw_thrown_rotor(view, frame);
}

/* A ghost keeps no time or aim for its throw, so they are judged from where the rotor is. */
static void choose_ghosts_throw(const GhostLook *ghost, RobotState *state)
{
    enum { PIXELS_A_TICK = 18 };
    const float across = fabsf(ghost->thrown.x - ghost->feet.x);
    const float down = ghost->thrown.y - (ghost->feet.y - state->height / 2);
    const float ticks = hypotf(across, down) / PIXELS_A_TICK;

    state->action = waiting_action(ghost->pose);
    if (ghost->is_leaving && ticks < THROW_TICKS && has_a_free_hand(ghost->pose)) {
        state->action = down > across ? "throw_down" : "throw";
        state->is_aiming_up = -down > across;
        state->action_ticks = ticks;
    }
}

static RobotState state_of_ghost(const Frame *frame, const GhostLook *ghost)
{
    const KindData *data = &frame->level->kind_data[KIND_ROBOT];
    Animator animator = animator_start(data->roles[ghost->pose]);

    animator_seek(&animator, &data->set, (int64_t)(frame->ticks * TIME_PER_TICK));
    RobotState state = {
        .pose = ghost->pose,
        .animation = animator.animation,
        .step = animator.step,
        .facing = ghost->facing,
        .height = (float)robot_figures(frame->level)->height,
        .pitch = pitch_of_path(frame->level, ghost->pose, ghost->rotor,
                               (Point){ghost->facing * ghost->velocity.x, ghost->velocity.y}),
        .slope = slope_of_path(ghost->pose, ghost->velocity),
        .action_ticks = frame->ticks,
    };
    const bool is_still = frame->level->moves && ghost->velocity.x == 0 && ghost->velocity.y == 0;

    if (ghost->is_thrown)
        choose_ghosts_throw(ghost, &state);
    else if (ghost->pose == POSE_GLIDE)
        state.action = flying_action(ghost->rotor, is_still, state.pitch);
    return state;
}

void robot_art_draw_ghost(const View *view, const Frame *frame, const GhostLook *ghost, Color tint)
{
    const RobotState state = state_of_ghost(frame, ghost);
    const RobotLook look = robot_look(&view->kind_art[KIND_ROBOT], &state);
    const bool is_gold = tint == COLOR_GOLD;
    const Color faded = color_faded(tint, is_gold ? 0.75F : 0.5F);

    if (ghost->is_thrown)
        rotor_art_draw_thrown(view, frame, ghost->rotor, ghost->thrown, faded);
    else if (ghost->pose == POSE_GLIDE || ghost->pose == POSE_DIVE || ghost->pose == POSE_SWOOP)
        draw_rotor_on(view, &look, ghost->feet,
                      rotor_art_sprite(view, frame, ghost->rotor, "spin", ghost->facing),
                      ghost->rotor == ROTOR_DART, faded);
    draw_body(view, &look, ghost->feet, (Style){.tint = faded, .flash = is_gold});
}
