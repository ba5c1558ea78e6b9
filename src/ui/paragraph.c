/* The paragraphs of ui.h: text that wraps, with key caps in it. */
#include <math.h>
#include <string.h>

#include "base/unicode.h"
#include "ui/direction.h"
#include "ui/line_break.h"
#include "ui/ui.h"

static const float line_spacing = 2.25F;

/* A key cap, or the text between two. */
typedef struct Token {
    Span text; /* What is drawn. */
    bool is_key;
    float width;
} Token;

typedef struct Line {
    Span text;        /* Without the spaces at its end. */
    const char *next; /* Where the line after it starts. */
} Line;

/* The end of the `{name}` that starts here, or NULL. */
static const char *key_end(const char *text)
{
    const size_t length = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz") : 0;

    return length > 0 && text[length + 1] == '}' ? text + length + 2 : NULL;
}

static Span key_label(const Ui *ui, Span name)
{
    const size_t length = (size_t)(name.end - name.start);

    for (int32_t i = 0; ui->prompts && i < ui->prompts->count; i++) {
        const Prompt *prompt = &ui->prompts->items[i];

        if (strlen(prompt->name) == length && strncmp(prompt->name, name.start, length) == 0)
            return (Span){prompt->label, prompt->label + strlen(prompt->label)};
    }
    return name;
}

static Token next_token(const Ui *ui, const Font *font, Span *rest)
{
    const char *start = rest->start;
    const char *end = key_end(start);

    if (end) {
        const Span label = key_label(ui, (Span){start + 1, end - 1});

        rest->start = end;
        return (Token){label, true,
                       fmaxf(font_span_width(font, label), font->height) + font->height};
    }
    while (rest->start < rest->end && !key_end(rest->start))
        rest->start++;
    return (Token){{start, rest->start}, false, font_span_width(font, (Span){start, rest->start})};
}

static float width_of(const Ui *ui, const Font *font, Span text)
{
    float width = 0;

    while (text.start < text.end)
        width += next_token(ui, font, &text).width;
    return width;
}

/* Drops the spaces at the end, and with `and_hyphen` a soft hyphen. */
static Span trimmed(Span text, bool and_hyphen)
{
    Span kept = {text.start, text.start};

    while (text.start < text.end) {
        const uint32_t character = text_next_character(&text.start);

        if (unicode_class(character) != CHARACTER_SPACE &&
            !(and_hyphen && character == SOFT_HYPHEN))
            kept.end = text.start;
    }
    return kept;
}

/* Where to cut a word that is wider than a line. One character or key cap always goes in. */
static const char *cut_word(const Ui *ui, const Paragraph *paragraph, Span word)
{
    Span part = {word.start, word.start};

    for (const char *next = word.start; next < word.end; part.end = next) {
        if (key_end(next))
            next = key_end(next);
        else
            unicode_next_cluster(&next);
        if (part.end > part.start &&
            width_of(ui, paragraph->font, (Span){part.start, next}) > paragraph->width)
            break;
    }
    return part.end;
}

static Line line_at(const Ui *ui, const Paragraph *paragraph, const char *text)
{
    const Font *font = paragraph->font;
    const char *end = text;

    for (float used = 0; *end && *end != '\n';) {
        const Span word = {end, line_break_next(end)};
        const Span shown = trimmed(word, false);
        const Span body = trimmed(word, true);
        const float width = width_of(ui, font, shown);

        if (used + width > paragraph->width && end > text)
            break;
        if (used + width > paragraph->width) {
            const char *cut = cut_word(ui, paragraph, shown);

            end = cut < shown.end ? cut : word.end;
            break;
        }
        used += (body.end == shown.end ? width : width_of(ui, font, body)) +
                font_span_width(font, (Span){shown.end, word.end});
        end = word.end;
    }
    return (Line){trimmed((Span){text, end}, false), end + (*end == '\n')};
}

Area ui_measure(const Ui *ui, const Paragraph *paragraph)
{
    Area size = {0};

    for (Line line = {.next = paragraph->text}; *line.next;) {
        line = line_at(ui, paragraph, line.next);
        size.width = fmaxf(size.width, width_of(ui, paragraph->font, line.text));
        size.height += paragraph->font->height * line_spacing;
    }
    return size;
}

static void draw_key(const Ui *ui, const Font *font, const Token *key, float x, float y,
                     float opacity)
{
    const Area cap = {x + 1, y - font->height + 1, key->width - 2, 2 * font->height - 2};

    canvas_panel(ui->canvas, (Area){cap.x, cap.y + 2, cap.width, cap.height}, 6,
                 color_faded(UINT32_C(0xffb5501f), opacity * opacity));
    canvas_panel(ui->canvas, cap, 6, color_faded(COLOR_ORANGE, opacity));
    font_draw_span(ui->canvas, font, x + (key->width - font_span_width(font, key->text)) / 2, y,
                   color_faded(COLOR_WHITE, opacity), key->text,
                   direction_is_right_to_left(key->text));
}

/* By its first letter, which is not that of a key's name. */
static bool runs_right_to_left(const char *text)
{
    while (*text && *text != '\n') {
        const char *start = text;

        if (key_end(text))
            text = key_end(text);
        else if (unicode_class(text_next_character(&text)) < CHARACTER_DIGIT)
            return direction_is_right_to_left((Span){start, text});
    }
    return false;
}

void ui_write(const Ui *ui, const Paragraph *paragraph, float x, float top)
{
    const Font *font = paragraph->font;
    const float line_height = font->height * line_spacing;
    bool is_right_to_left = false;
    float y = top + line_height / 2;

    for (Line line = {.next = paragraph->text}; *line.next;) {
        if (line.next == paragraph->text || line.next[-1] == '\n')
            is_right_to_left = runs_right_to_left(line.next);
        line = line_at(ui, paragraph, line.next);

        const float width = width_of(ui, font, line.text);
        const float left = aligned_left(x, width, paragraph->align);
        for (float used = 0; line.text.start < line.text.end;) {
            const Token token = next_token(ui, font, &line.text);
            const float at = left + (is_right_to_left ? width - used - token.width : used);

            if (token.is_key)
                draw_key(ui, font, &token, at, y, (float)color_alpha(paragraph->color) / 255);
            else
                font_draw_span(ui->canvas, font, at, y, paragraph->color, token.text,
                               is_right_to_left);
            used += token.width;
        }
        y += line_height;
    }
}
