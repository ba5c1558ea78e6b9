#include "view/talk.h"

#include <string.h>

#include "base/translate.h"

enum { GLANCE_TICKS = 100, TICKS_A_CHARACTER = 4 };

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

void talk_stop(Talk *talk)
{
    talk->count = 0;
    talk->page[0] = '\0';
}

bool talk_has_more(const Talk *talk)
{
    return talk->count > 1 || talk->queue[0].text[strspn(talk->queue[0].text, blanks)];
}

Paragraph talk_paragraph(const Ui *ui, const char *text)
{
    return (Paragraph){&ui->tiny, text, TALK_TEXT_WIDTH, ALIGN_LEFT, COLOR_WHITE};
}

static float text_height(const Ui *ui, const char *text)
{
    const Paragraph paragraph = talk_paragraph(ui, text);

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
    if (talk->count == 0)
        return;
    talk->reading_ticks = GLANCE_TICKS + TICKS_A_CHARACTER * fill_page(talk, ui);
    talk->page_ticks = 0;
    sound_play(sound, "talk", 0);
}

/* A page has had a fair time after two fifths of its own. A boss's lines are one speech. */
static bool is_overtaken(const Talk *talk)
{
    return *talk->page && talk->count > 1 && (talk->queue[0].from || talk->queue[1].from) &&
           3 * talk->page_ticks >= 2 * talk->reading_ticks;
}

void talk_tick(Talk *talk, const Ui *ui, Sound *sound)
{
    if (talk->count == 0)
        return;
    if (!*talk->page)
        talk->see_through = (SeeThrough){.amount = 1};
    /* Reading on by hand loses nothing. */
    if (talk->reading_ticks > 0 && is_overtaken(talk)) {
        talk->queue[0].text = "";
        talk_skip(talk);
    }
    if (talk->reading_ticks-- <= 0 || !*talk->page)
        turn_page(talk, ui, sound);
    talk->page_ticks++;
}
