#include "ui/ui.h"

#include <math.h>
#include <string.h>

#include "sim/units.h"

static const float line_spacing = 2.25F;

bool ui_load(Ui *ui, SpriteSet *sprite_set, Loader *loader)
{
    ui->canvas = sprite_set->canvas;
    return font_load(&ui->small, sprite_set, loader, 12) &&
           font_load(&ui->medium, sprite_set, loader, 18) &&
           font_load(&ui->large, sprite_set, loader, 36) &&
           sheet_art_load(&ui->icons, sprite_set, loader, "hud", FACES_RIGHT);
}

const Sprite *ui_order_picture(SpriteSet *sprite_set, Roots roots, const char *name, float width)
{
    static const char *const extensions[] = {".png", NULL};
    Loader loader = {&sprite_set->arena, sprite_set->diag, .roots = roots};
    const char *path = loader_find(&loader, name, extensions);
    const Image *image = path ? loader_image(&loader, path, 0) : NULL;

    return image ? sprite_set_order_image(
                       sprite_set, image,
                       (Area){0, 0, width, width * (float)image->height / (float)image->width})
                 : NULL;
}

void ui_icon(const Ui *ui, const char *name, float x, float y)
{
    sprite_draw(ui->canvas, sheet_art_named(&ui->icons, name, 0), x, y);
}

void ui_plate(const Ui *ui, Area area)
{
    canvas_panel(ui->canvas, area_grown(area, 4), 16, COLOR_INK);
    canvas_panel(ui->canvas, area_grown(area, 2), 14, COLOR_MIST);
    canvas_panel(ui->canvas, area, 12, UINT32_C(0xff322d52));
}

void ui_gauge(const Ui *ui, Area area, float share, Color color)
{
    canvas_panel(ui->canvas, area_grown(area, 2), CORNER_LIMIT, COLOR_INK);
    canvas_panel(ui->canvas, area, CORNER_LIMIT, COLOR_SLATE);
    area.width = ceilf(area.width * fminf(share, 1));
    canvas_panel(ui->canvas, area, CORNER_LIMIT, color);
}

/* A word, a space or a key cap. */
typedef struct Token {
    const char *text; /* What is drawn. */
    size_t length;
    bool is_key;
    float width;
    const char *end; /* Where the next one starts. */
} Token;

static Token key_token(const Ui *ui, const Font *font, const char *name, size_t length)
{
    Token token = {name, length, true, 0, name + length + 1};

    for (int32_t i = 0; ui->prompts && i < ui->prompts->count; i++) {
        const Prompt *prompt = &ui->prompts->items[i];
        if (strlen(prompt->name) == length && strncmp(prompt->name, name, length) == 0) {
            token.text = prompt->label;
            token.length = strlen(prompt->label);
        }
    }
    token.width =
        fmaxf(font_span_width(font, token.text, token.length), font->height) + font->height;
    return token;
}

static Token next_token(const Ui *ui, const Paragraph *paragraph, const char *text)
{
    const size_t name_length = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz") : 0;

    if (name_length > 0 && text[name_length + 1] == '}')
        return key_token(ui, paragraph->font, text + 1, name_length);

    /* A word ends early if it is wider than a line, as a long path can be. */
    Token token = {.text = text, .end = text};
    do {
        const char *start = token.end;
        text_next_character(&token.end);
        token.width += font_span_width(paragraph->font, start, (size_t)(token.end - start));
    } while (*text != ' ' && !strchr(" \n{", *token.end) &&
             token.width + 2 * paragraph->font->height < paragraph->width);
    token.length = (size_t)(token.end - text);
    return token;
}

/* Returns where the line that starts at `text` ends. */
static const char *measure_line(const Ui *ui, const Paragraph *paragraph, const char *text,
                                float *width)
{
    float used = 0;

    *width = 0;
    while (*text && *text != '\n') {
        const Token token = next_token(ui, paragraph, text);
        if (*text != ' ' && used > 0 && used + token.width > paragraph->width)
            break;
        used += token.width;
        *width = *text == ' ' ? *width : used;
        text = token.end;
    }
    return text;
}

Area ui_measure(const Ui *ui, const Paragraph *paragraph)
{
    Area size = {0};

    for (const char *text = paragraph->text; *text; text += *text == '\n') {
        float width = 0;
        text = measure_line(ui, paragraph, text, &width);
        size.width = fmaxf(size.width, width);
        size.height += paragraph->font->height * line_spacing;
    }
    return size;
}

static void draw_token(const Ui *ui, const Paragraph *paragraph, const Token *token, float x,
                       float y)
{
    const Font *font = paragraph->font;

    if (token->is_key) {
        const Area cap = {x + 1, y - font->height + 1, token->width - 2, 2 * font->height - 2};
        canvas_panel(ui->canvas, (Area){cap.x, cap.y + 2, cap.width, cap.height}, 6,
                     UINT32_C(0xffb5501f));
        canvas_panel(ui->canvas, cap, 6, COLOR_ORANGE);
        x += (token->width - font_span_width(font, token->text, token->length)) / 2;
    }
    font_draw_span(ui->canvas, font, x, y, token->is_key ? COLOR_WHITE : paragraph->color,
                   token->text, token->length);
}

void ui_write(const Ui *ui, const Paragraph *paragraph, float x, float top)
{
    const float line_height = paragraph->font->height * line_spacing;

    for (const char *text = paragraph->text; *text; text += *text == '\n') {
        float width = 0;
        const char *end = measure_line(ui, paragraph, text, &width);
        float pen = aligned_left(x, width, paragraph->align);

        while (text < end) {
            const Token token = next_token(ui, paragraph, text);
            draw_token(ui, paragraph, &token, pen, top + line_height / 2);
            pen += token.width;
            text = token.end;
        }
        top += line_height;
    }
}

const char *ui_clock(char text[CLOCK_TEXT_SIZE], uint32_t ticks, bool with_hundredths)
{
    const unsigned seconds = ticks / TICKS_PER_SECOND;

    if (with_hundredths)
        (void)snprintf(text, CLOCK_TEXT_SIZE, "%u:%02u.%02u", seconds / 60, seconds % 60,
                       ticks % TICKS_PER_SECOND * 100U / TICKS_PER_SECOND);
    else
        (void)snprintf(text, CLOCK_TEXT_SIZE, "%u:%02u", seconds / 60, seconds % 60);
    return text;
}
