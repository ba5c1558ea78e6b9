#include "view/shape_overlay.h"

#include "gfx/color.h"
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/shots.h"

static bool blocks(const Frame *frame, int32_t column, int32_t row)
{
    return (ground_at(frame->now, frame->level, column, row)->flags & TERRAIN_BLOCKS) != 0;
}

static void draw_cell(const Canvas *canvas, const Frame *frame, int32_t column, int32_t row)
{
    const TerrainInfo *info = ground_at(frame->now, frame->level, column, row);
    const Color color = info->flags & TERRAIN_BLOCKS ? COLOR_CYAN : COLOR_GOLD;
    const float left = (float)(column * CELL_PIXELS);
    const float top = (float)(row * CELL_PIXELS);
    const float right = left + CELL_PIXELS;
    const float bottom = top + CELL_PIXELS;

    if (info->flags & TERRAIN_HURTS)
        canvas_outline(canvas, area_of(box_moved(info->danger, column * CELL, row * CELL)),
                       COLOR_PINK);
    if ((info->flags & TERRAIN_CARRIES) && !blocks(frame, column, row - 1))
        canvas_line(canvas, left, top + pixels_of(info->left_top), right,
                    top + pixels_of(info->right_top), color);
    if (!(info->flags & TERRAIN_BLOCKS))
        return;
    if (!blocks(frame, column, row + 1))
        canvas_line(canvas, left, bottom, right, bottom, color);
    if (!blocks(frame, column - 1, row))
        canvas_line(canvas, left, top, left, bottom, color);
    if (!blocks(frame, column + 1, row))
        canvas_line(canvas, right, top, right, bottom, color);
}

void shape_overlay_draw_terrain(const Canvas *canvas, const Frame *frame)
{
    const Area seen = canvas_area(canvas);
    const int32_t right =
        int_min((int32_t)((seen.x + seen.width) / CELL_PIXELS), frame->level->columns - 1);
    const int32_t bottom =
        int_min((int32_t)((seen.y + seen.height) / CELL_PIXELS), frame->level->rows - 1);

    for (int32_t row = (int32_t)(seen.y / CELL_PIXELS); row <= bottom; row++) {
        for (int32_t column = (int32_t)(seen.x / CELL_PIXELS); column <= right; column++)
            draw_cell(canvas, frame, column, row);
    }
}

static void draw_shape(const Canvas *canvas, PlacedShape placed, Color color)
{
    const Box bounds = placed.bounds;

    if (placed.shape->kind == SHAPE_BOX)
        canvas_outline(canvas, area_of(bounds), color);
    for (Fixed y = bounds.top; placed.shape->kind == SHAPE_MASK && y < bounds.bottom; y += PX(2)) {
        for (Fixed x = bounds.left; x < bounds.right; x += PX(2)) {
            const Box pixel = {x, y, x + PX(1), y + PX(1)};
            if (shape_touches_box(&placed, pixel))
                canvas_fill(canvas, area_of(pixel), color);
        }
    }
}

typedef struct ShapePass {
    const Canvas *canvas;
    const Level *level;
} ShapePass;

static void draw_actor(void *context, const Actor *actor)
{
    const ShapePass *pass = context;

    if (actor->hidden || !actor_definition(pass->level, actor)->animations[0])
        return;
    if (actor->body.width > 0)
        canvas_outline(pass->canvas, area_of(body_box(&actor->body)), COLOR_CYAN);
    draw_shape(pass->canvas, actor_shape(pass->level, actor),
               kinds[actor->kind]->flags & IS_ENEMY ? COLOR_PINK : COLOR_GREEN);
}

void shape_overlay_draw(const Canvas *canvas, const Frame *frame)
{
    const World *world = frame->now;
    ShapePass pass = {canvas, frame->level};

    shape_overlay_draw_terrain(canvas, frame);
    world_visit_fixtures(world, frame->level, box_of_area(canvas_area(canvas)), draw_actor, &pass);
    for (int32_t i = 0; i < world->actor_count; i++)
        draw_actor(&pass, &world->actors[i]);
    for (int32_t i = 0; i < world->shots.count; i++)
        canvas_outline(canvas, area_of(shot_box(&world->shots.items[i])), COLOR_GREEN);
    for (int32_t i = 0; i < world->enemy_shots.count; i++)
        canvas_outline(canvas, area_of(enemy_shot_box(&world->enemy_shots.items[i])), COLOR_PINK);
    canvas_outline(canvas, area_of(body_box(&world->robot.body)), COLOR_CYAN);
    draw_shape(canvas, robot_shape(world, frame->level), COLOR_GREEN);
}
