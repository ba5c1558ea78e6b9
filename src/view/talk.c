#include "view/talk.h"

#include <math.h>
#include <string.h>

#include "base/translate.h"
#include "sim/body.h"

enum {
    WIDTH = 560,
    PADDING = 10,
    FACE = 84,
    NAME_HEIGHT = 22,
    TEXT_WIDTH = WIDTH - FACE - 4 * PADDING,
    /* Under the HUD's chips, or else over the boss's bar and the level's title. */
    HIGH_TOP = 58,
    LOW_BOTTOM = VIEW_HEIGHT - 58,
    TALLEST = 118, /* With its rim. The robot fits between the two places. */
    ROTOR_ROOM = PX(40),
    FOOT_ROOM = PX(12),
    LOOK_AHEAD_TICKS = 6,
    FADE_TICKS = 8,
    GLANCE_TICKS = 100,
    TICKS_A_CHARACTER = 4
};

static const char blanks[] = " \t\r\n";

void talk_say(Talk *talk, Speech speech)
{
    if (!speech.text || !speech.text[strspn(speech.text, blanks)])
        return;
    for (int32_t i = 0; speech.from && i < talk->count; i++) {
        if (talk->queue[i].from == speech.from)
            return;
    }
    speech.text = tr(speech.text);
    talk->count = int_min(talk->count + 1, TALK_QUEUE_LIMIT);
    talk->queue[talk->count - 1] = speech;
}

bool talk_is_from(const Talk *talk, const Spawn *spawn)
{
    return talk->count > 0 && talk->queue[0].from == spawn;
}

void talk_skip(Talk *talk)
{
    talk->reading_ticks = 0;
}

static Paragraph paragraph_of(const Ui *ui, const char *text)
{
    return (Paragraph){&ui->small, text, TEXT_WIDTH, ALIGN_LEFT, COLOR_WHITE};
}

static float text_height(const Ui *ui, const char *text)
{
    const Paragraph paragraph = paragraph_of(ui, text);

    return ui_measure(ui, &paragraph).height;
}

static bool starts_empty_line(const char *text)
{
    return *text == '\n' && text[1 + strspn(text + 1, " \t\r")] == '\n';
}

/* Moves as much of the speech as fits into the page, by words where the text has spaces. Returns
 * how many characters that was. */
static int32_t fill_page(Talk *talk, const Ui *ui)
{
    const float room = text_height(ui, "1\n2\n3");
    const char *start = talk->queue[0].text;
    const char *end = start;
    const char *word_end = NULL;
    int32_t count = 0;

    for (const char *next = start; *end && !starts_empty_line(end); end = next, count++) {
        word_end = strchr(blanks, *end) ? end : word_end;
        text_next_character(&next);
        (void)snprintf(talk->page, sizeof talk->page, "%.*s", (int)(next - start), start);
        if (next - start >= TALK_PAGE_SIZE || (count > 0 && text_height(ui, talk->page) > room)) {
            end = word_end ? word_end : end;
            break;
        }
    }
    talk->page[end - start] = '\0';
    talk->queue[0].text = end;
    return count;
}

static void turn_page(Talk *talk, const Ui *ui, Sound *sound)
{
    talk->page[0] = '\0';
    while (talk->count > 0 && !*(talk->queue[0].text += strspn(talk->queue[0].text, blanks)))
        memmove(talk->queue, talk->queue + 1, (size_t)--talk->count * sizeof *talk->queue);
    if (talk->count == 0) {
        talk->box_ticks = 0;
        return;
    }
    talk->reading_ticks = GLANCE_TICKS + TICKS_A_CHARACTER * fill_page(talk, ui);
    talk->page_ticks = 0;
    sound_play(sound, "talk", 0);
}

static Area box_of(bool is_low, float height)
{
    return (Area){(VIEW_WIDTH - WIDTH) / 2.0F, is_low ? LOW_BOTTOM - height : HIGH_TOP, WIDTH,
                  height};
}

/* The gauge for a retry shows in the high box's place. */
static bool is_in_the_way(const World *world, bool is_low, int32_t ticks_ahead)
{
    const Body *body = &world->robot.body;
    const Box own = box_moved(body_box(body), -world->camera.x, -world->camera.y);
    const Box now = {own.left - ROTOR_ROOM, own.top - ROTOR_ROOM, own.right + ROTOR_ROOM,
                     own.bottom + FOOT_ROOM};
    const Area robot = area_of(box_union(now, box_moved(now, 0, body->vy * ticks_ahead)));
    const Area box = box_of(is_low, TALLEST);

    return (!is_low && world->robot.retry_ticks > 0) ||
           (robot.x < box.x + box.width && box.x < robot.x + robot.width &&
            robot.y < box.y + box.height && box.y < robot.y + robot.height);
}

void talk_tick(Talk *talk, const Ui *ui, const World *world, Sound *sound)
{
    if (talk->count == 0)
        return;
    if (!*talk->page)
        talk->is_low = false;
    if (talk->reading_ticks-- <= 0 || !*talk->page)
        turn_page(talk, ui, sound);
    if (talk->count == 0)
        return;
    if (is_in_the_way(world, talk->is_low, LOOK_AHEAD_TICKS) &&
        !is_in_the_way(world, !talk->is_low, LOOK_AHEAD_TICKS)) {
        talk->is_low = !talk->is_low;
        talk->box_ticks = 0;
    }
    talk->page_ticks++;
    talk->box_ticks++;
}

static void draw_portrait(const Ui *ui, const SheetArt *art, Area area, double ticks)
{
    const Sprite *sprite = sheet_art_at(art, int_max(sheet_art_find(art, "portrait"), 0), ticks, 1);
    const SheetFrame *first = art->sheet->frames[int_max(sheet_art_find(art, "portrait"), 0)];
    const float scale = fminf(area.width / fmaxf(first->width, first->height), 2);

    canvas_panel(ui->canvas, area_grown(area, 2), 12, COLOR_INK);
    canvas_panel(ui->canvas, area, 10, COLOR_SLATE);
    sprite_draw_styled(ui->canvas, sprite,
                       area.x + area.width / 2 - (first->left + first->width / 2) * scale,
                       area.y + area.height / 2 - (first->top + first->height / 2) * scale,
                       (Style){.stretch_x = scale - 1, .stretch_y = scale - 1});
}

static void draw_skip_key(const Talk *talk, const Ui *ui, Area box)
{
    const bool has_more =
        talk->count > 1 || talk->queue[0].text[strspn(talk->queue[0].text, blanks)];
    /* Translators: under talk. {skip} is a key. */
    const Paragraph key = {&ui->small, has_more ? tr("Next {skip}") : tr("Close {skip}"),
                           TEXT_WIDTH, ALIGN_RIGHT, COLOR_MIST};

    ui_write(ui, &key, box.x + box.width - PADDING, box.y + 3);
}

void talk_draw(const Talk *talk, const Ui *ui, const Frame *frame)
{
    const World *world = frame->now;
    /* In a rewind the robot moves while talk does not tick. */
    const bool is_low = talk->is_low != is_in_the_way(world, talk->is_low, 0);

    if (!*talk->page || world->status == STATUS_COMPLETE || is_in_the_way(world, is_low, 0))
        return;

    const Speech *speech = &talk->queue[0];
    const bool has_face = speech->portrait && speech->portrait->sheet;
    const float height = fmaxf(NAME_HEIGHT + PADDING + text_height(ui, talk->page),
                               has_face ? FACE + 2 * PADDING : 0);
    const float opening = 1 - fminf(((float)talk->box_ticks + frame->blend) / FADE_TICKS, 1);
    Area box = box_of(is_low, height);
    Paragraph words = paragraph_of(ui, talk->page);

    box.x += 16 * opening * opening;
    words.color = color_faded(COLOR_WHITE, ((float)talk->page_ticks + frame->blend) / FADE_TICKS);

    const float left = box.x + 2 * PADDING + (float)(has_face ? FACE : 0);
    ui_plate(ui, box);
    if (has_face)
        draw_portrait(ui, speech->portrait, (Area){box.x + PADDING, box.y + PADDING, FACE, FACE},
                      talk->page_ticks);
    if (speech->name)
        font_draw_fitted(ui->canvas, &ui->small, left, box.y + 17, ALIGN_LEFT, COLOR_GOLD,
                         tr(speech->name), TEXT_WIDTH * 0.58F);
    ui_write(ui, &words, left, box.y + NAME_HEIGHT + PADDING / 2.0F);
    draw_skip_key(talk, ui, box);
}
