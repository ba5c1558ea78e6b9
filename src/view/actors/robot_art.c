#include "view/actors/robot_art.h"

#include "sim/robot.h"

enum { MUZZLE_TICKS = 5, BLINK_TICKS = 5, GAUGE_WIDTH = 36 };

/* A sheet may have a version of any animation with the cannon raised, such as `run_up`. */
static const Sprite *body_sprite(const View *view, const Frame *frame)
{
    const SheetArt *art = &view->kind_art[KIND_ROBOT];
    const Robot *robot = &frame->now->robot;
    const int32_t cheer = frame->now->status == STATUS_COMPLETE ? sheet_art_find(art, "win") : -1;
    int32_t animation = robot->animator.animation;

    if (cheer >= 0)
        return sheet_art_at(art, cheer, frame->ticks - view->won_at, robot->facing);
    if (robot->aiming_up) {
        char name[64];
        (void)snprintf(name, sizeof name, "%s_up", art->sheet->set.animations[animation].name);
        animation = sheet_art_find(art, name) >= 0 ? sheet_art_find(art, name) : animation;
    }
    return sheet_art_step(art, animation, robot->animator.step, robot->facing);
}

static void draw_rotor(const View *view, const Frame *frame, SDL_FPoint feet)
{
    const Robot *robot = &frame->now->robot;
    const float head_y =
        feet.y - (float)robot->body.height * (1 - view->squash) + (robot->ducked ? 2.0F : -1.0F);

    if (robot->rotor == 0 || robot->clinging || frame->now->status != STATUS_PLAYING)
        return;
    sprite_draw(view->canvas,
                sheet_art_named(&view->kind_art[KIND_ROTOR], robot->gliding ? "spin" : "worn",
                                frame->ticks),
                feet.x, head_y);

    /* The charge is repeated over the robot, because in flight the player is not watching the
     * HUD. */
    if (robot->gliding)
        ui_gauge(&view->ui, (Area){feet.x - GAUGE_WIDTH / 2.0F, head_y - 28, GAUGE_WIDTH, 4},
                 (float)robot->rotor / (float)robot_figures(frame->level)->rotor_ticks,
                 robot->rotor <= ROTOR_LOW_TICKS ? COLOR_PINK : COLOR_GOLD);
}

static void draw_muzzle_flash(const View *view, const Frame *frame, SDL_FPoint feet)
{
    const Robot *robot = &frame->now->robot;
    const int32_t age = robot_figures(frame->level)->reload_ticks - robot->reload_ticks;
    const int32_t flash = sheet_art_find(&view->effects, robot->aiming_up ? "muzzle_up" : "muzzle");
    const Point muzzle = robot_muzzle(robot);

    if (robot->reload_ticks > 0 && age < MUZZLE_TICKS && frame->now->status == STATUS_PLAYING)
        sprite_draw(view->canvas, sheet_art_at(&view->effects, flash, age, robot->facing),
                    feet.x + pixels_of(muzzle.x - robot->body.x),
                    feet.y + pixels_of(muzzle.y - robot->body.y - robot->body.sink));
}

void robot_art_draw(const View *view, const Frame *frame)
{
    const Robot *robot = &frame->now->robot;
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, &robot->body);
    const bool is_faint = robot->safe_ticks > 0 && robot->stun_ticks == 0 &&
                          frame->now->status == STATUS_PLAYING &&
                          (view->options.no_flashes || robot->safe_ticks / BLINK_TICKS % 2 == 0);

    draw_rotor(view, frame, feet);
    sprite_draw_styled(view->canvas, body_sprite(view, frame), feet.x, feet.y,
                       (Style){.tint = color_faded(COLOR_WHITE, is_faint ? 0.45F : 1),
                               .stretch_x = view->squash,
                               .stretch_y = -view->squash});
    draw_muzzle_flash(view, frame, feet);
}

void robot_art_draw_ghost(const View *view, const Frame *frame, SDL_FPoint feet, Pose pose,
                          int32_t facing, Color tint)
{
    const int32_t animation = frame->level->kind_data[KIND_ROBOT].roles[pose];
    const Style style = {.tint = color_faded(tint, 0.5F)};

    if (pose == POSE_GLIDE)
        sprite_draw_styled(view->canvas,
                           sheet_art_named(&view->kind_art[KIND_ROTOR], "spin", frame->ticks),
                           feet.x, feet.y - (float)robot_figures(frame->level)->height, style);
    sprite_draw_styled(view->canvas,
                       sheet_art_at(&view->kind_art[KIND_ROBOT], animation, frame->ticks, facing),
                       feet.x, feet.y, style);
}
