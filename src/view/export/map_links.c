#include "view/export/map_links.h"

#include <math.h>

#include "sim/camera.h"
#include "sim/triggers.h"

#define COLOR_CAUSE COLOR_GOLD /* From a switch or a cleared wave, to what it works. */
#define COLOR_WAVE COLOR_PINK
#define COLOR_WARP COLOR_CYAN
#define COLOR_CAMERA COLOR_GREEN
#define COLOR_COLLAPSE COLOR_EMBER

enum { LABEL_SIZE = 200 };

static SDL_FPoint centre_of(Area area)
{
    return (SDL_FPoint){area.x + area.width / 2, area.y + area.height / 2};
}

static SDL_FPoint place_of(const Spawn *spawn)
{
    return centre_of(area_of(spawn->area));
}

static SDL_FPoint point_of(Point point)
{
    return (SDL_FPoint){pixels_of(point.x), pixels_of(point.y)};
}

/* Outlined, so that it shows against any sky. */
static void draw_stroke(const Canvas *canvas, SDL_FPoint from, SDL_FPoint to, Color color)
{
    const bool is_steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);

    for (int32_t side = -2; side <= 1; side++) {
        const float dx = is_steep ? (float)side / canvas->scale : 0;
        const float dy = is_steep ? 0 : (float)side / canvas->scale;

        canvas_line(canvas, from.x + dx, from.y + dy, to.x + dx, to.y + dy,
                    side == -2 || side == 1 ? COLOR_INK : color);
    }
}

static void draw_arrow(const Canvas *canvas, SDL_FPoint from, SDL_FPoint to, Color color)
{
    enum { BARB = 14 };
    const float angle = atan2f(from.y - to.y, from.x - to.x);

    draw_stroke(canvas, from, to, color);
    for (int32_t side = -1; side <= 1; side += 2)
        draw_stroke(canvas, to,
                    (SDL_FPoint){to.x + BARB * cosf(angle + (float)side / 2),
                                 to.y + BARB * sinf(angle + (float)side / 2)},
                    color);
}

static void draw_frame(const Canvas *canvas, Area area, Color color, float wash)
{
    const float pixel = 1 / canvas->scale;

    canvas_fill(canvas, area, color_faded(color, wash));
    canvas_outline(canvas, area, COLOR_INK);
    canvas_outline(canvas, area_grown(area, -pixel), color);
    canvas_outline(canvas, area_grown(area, -2 * pixel), color);
}

static void draw_label(const Ui *ui, float x, float y, Color color, const char *text)
{
    enum { HEIGHT = 20, PADDING = 5 };
    const Area seen = canvas_area(ui->canvas);
    const float width = font_width(&ui->small, text) + 2 * PADDING;
    const Area plate = {fmaxf(fminf(x, seen.width - width), 0), fmaxf(y, 0), width, HEIGHT};

    canvas_panel(ui->canvas, plate, 5, color_faded(COLOR_INK, 0.85F));
    font_draw(ui->canvas, &ui->small, plate.x + PADDING, plate.y + HEIGHT / 2.0F, ALIGN_LEFT, color,
              text);
}

static Area collapse_area(const Trigger *trigger)
{
    const Rect cells = trigger->collapse;

    return (Area){(float)cells.x * CELL_PIXELS, (float)cells.y * CELL_PIXELS,
                  (float)cells.width * CELL_PIXELS, (float)cells.height * CELL_PIXELS};
}

static void draw_camera(const Canvas *canvas, const Level *level, const Spawn *spawn)
{
    const int32_t legs = spawn->path_count - !spawn->path_closed;
    const Point end = spawn->path[legs % spawn->path_count];
    const SDL_FPoint corner = point_of(camera_within(
        (Point){end.x - PX(VIEW_WIDTH / 2), end.y - PX(VIEW_HEIGHT / 2)}, level_bounds(level)));

    draw_frame(canvas, (Area){corner.x, corner.y, VIEW_WIDTH, VIEW_HEIGHT}, COLOR_CAMERA, 0);
    draw_stroke(canvas, place_of(spawn), point_of(spawn->path[0]), COLOR_CAMERA);
    for (int32_t leg = 0; leg < legs; leg++)
        draw_arrow(canvas, point_of(spawn->path[leg]),
                   point_of(spawn->path[(leg + 1) % spawn->path_count]), COLOR_CAMERA);
}

static void draw_trigger(const Canvas *canvas, const Level *level, const Trigger *trigger)
{
    const Spawn *spawn = trigger->spawn;

    draw_frame(canvas, area_of(spawn->area), COLOR_CAUSE, trigger_is_touched(trigger) ? 0.2F : 0);
    if (trigger->cleared)
        draw_arrow(canvas, place_of(trigger->cleared), place_of(spawn), COLOR_CAUSE);
    if (trigger->works)
        draw_arrow(canvas, place_of(spawn), place_of(trigger->works), COLOR_CAUSE);
    if (spawn->path)
        draw_camera(canvas, level, spawn);
    if (trigger->collapse.width > 0) {
        draw_frame(canvas, collapse_area(trigger), COLOR_COLLAPSE, 0.3F);
        draw_arrow(canvas, place_of(spawn), centre_of(collapse_area(trigger)), COLOR_COLLAPSE);
    }
}

static void draw_links(const Canvas *canvas, const Level *level, const Spawn *spawn)
{
    if (spawn->trigger)
        draw_trigger(canvas, level, spawn->trigger);
    if (spawn->control)
        draw_arrow(canvas, place_of(spawn->control), place_of(spawn), COLOR_CAUSE);
    if (spawn->wave)
        draw_arrow(canvas, place_of(spawn->wave), place_of(spawn), COLOR_WAVE);
    if (spawn->kind == KIND_ROOM)
        draw_frame(canvas, area_of(spawn->area), COLOR_MIST, 0);
    if (spawn->kind == KIND_WARP) {
        draw_frame(canvas, area_of(spawn->area), COLOR_WARP, 0.2F);
        draw_arrow(canvas, place_of(spawn), point_of(spawn->destination), COLOR_WARP);
    }
}

static void describe(char label[LABEL_SIZE], const Trigger *trigger)
{
    const TriggerFigures *figures = trigger->figures;
    const struct {
        bool applies;
        const char *word;
    } parts[] = {{trigger->cleared != NULL, " when cleared:"},
                 {trigger->figures->boss_health > 0, " by the boss's health:"},
                 {figures->repeat, " each time:"},
                 {figures->delay_ticks > 0, " later:"},
                 {trigger->spawn->text && *trigger->spawn->text, " talk"},
                 {trigger->works != NULL, " switch"},
                 {trigger->member_count > 0, " wave"},
                 {trigger->sets[CHANNEL_CAMERA], figures->camera_speed > 0 ? " scroll" : " hold"},
                 {figures->release, " release"},
                 {trigger->collapse.width > 0, " collapse"},
                 {figures->refill, " refill"},
                 {figures->look_y != 0, " look"},
                 {figures->free_fall > 0, " free fall"},
                 {figures->shake_ticks > 0, " shake"},
                 {trigger->sets[CHANNEL_MUSIC], " music"},
                 {trigger->sets[CHANNEL_LIGHT], " light"},
                 {trigger->fade != NO_FADE, " fade"}};

    (void)SDL_strlcpy(label, "trigger", LABEL_SIZE);
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        (void)SDL_strlcat(label, parts[i].applies ? parts[i].word : "", LABEL_SIZE);
}

/* Those of triggers take turns at three heights, since they often stand close together. */
static void draw_name(const Ui *ui, const Level *level, const Spawn *spawn)
{
    const Area area = area_of(spawn->area);
    char label[LABEL_SIZE];

    if (spawn->trigger) {
        describe(label, spawn->trigger);
        draw_label(ui, area.x, area.y + (float)((spawn->trigger - level->triggers) % 3 - 1) * 21,
                   COLOR_CAUSE, label);
    } else if (spawn->next) {
        (void)snprintf(label, sizeof label, "to %s", spawn->next);
        draw_label(ui, area.x, area.y - 2.5F * CELL_PIXELS, COLOR_GREEN, label);
    } else if (spawn->kind == KIND_ROOM || spawn->kind == KIND_LAMP || spawn->kind == KIND_FLOOD ||
               (spawn->flags & IS_AIR)) {
        draw_label(ui, area.x + 3, area.y + 3, COLOR_MIST, kinds[spawn->kind]->name);
    }
}

void map_links_draw(const Ui *ui, const Level *level)
{
    for (int32_t i = 0; i < level->spawn_count; i++)
        draw_links(ui->canvas, level, &level->spawns[i]);
    for (int32_t i = 0; i < level->spawn_count; i++)
        draw_name(ui, level, &level->spawns[i]);
}
