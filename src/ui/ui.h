/* What the HUD, signs and menus are drawn with: fonts, icons, and text with key caps in it. */
#ifndef UI_UI_H
#define UI_UI_H

#include "gfx/color.h"
#include "gfx/sheet_art.h"
#include "ui/font.h"

/* What `{name}` in a text stands for: the player's own key or button. */
typedef struct Prompt {
    const char *name;
    char label[64];
} Prompt;

typedef struct Prompts {
    Prompt items[16];
    int32_t count;
} Prompts;

typedef struct Ui {
    Canvas *canvas;
    Font tiny, small, medium, large;
    SheetArt icons;
    SheetArt prizes;        /* Medals and the like. Only the menus load them. */
    const Prompts *prompts; /* With NULL, a key cap shows the action's name. */
} Ui;

/* `language_packs` may be NULL. It returns false after an error, and the old fonts then stay. */
bool ui_load_fonts(Ui *ui, Loader *loader, const Roots *language_packs);
/* Orders them from `sprite_set`. Returns false after an error. */
bool ui_load_icons(Ui *ui, SpriteSet *sprite_set, Loader *loader);
/* Frees the fonts, before the canvas closes. */
void ui_close(Ui *ui);

/* Orders a PNG asset such as "ui/logo" at this width, from its top left corner. NULL if it is
 * missing. */
const Sprite *ui_order_picture(SpriteSet *sprite_set, Roots roots, const char *name, float width);

/* Whether an image is near enough to the screen's shape to fill it, as 16:9, 3:2 and all between
 * are. If so, `area` is where it goes: centred, and covering the playfield in its true shape. One
 * of 854x500 covers the margins too. */
bool ui_fills_screen(const Image *image, Area *area);

/* A row of dots that starts at `x`, with the current page's lit. Nothing for a single page. */
void ui_page_dots(const Ui *ui, float x, float y, int32_t page, int32_t count);
/* From `icons`, or else from `prizes`. */
const Sprite *ui_icon_sprite(const Ui *ui, const char *name);
void ui_icon(const Ui *ui, const char *name, float x, float y);
/* The dark rounded plate that text sits on, with a pale rim. */
void ui_plate(const Ui *ui, Area area);
/* At a `solidity` of 0 it is only a tint, and what is under it shows. */
void ui_plate_faded(const Ui *ui, Area area, float solidity);
/* A small plate with one line on it, such as stands on the edge of a larger one. */
void ui_tab(const Ui *ui, float x, float y, Align align, Color color, const char *text);
/* A rounded bar that is `share` full. */
void ui_gauge(const Ui *ui, Area area, float share, Color color);
void ui_gauge_faded(const Ui *ui, Area area, float share, Color color, float opacity);

typedef struct Paragraph {
    const Font *font;
    const char *text; /* `{jump}` draws a key cap, and "\n" starts a line. */
    float width;      /* Lines wrap at this. */
    Align align;
    Color color;
} Paragraph;

/* The width of its widest line, and its height. */
Area ui_measure(const Ui *ui, const Paragraph *paragraph);
/* `x` is the edge or centre that it is aligned to. */
void ui_write(const Ui *ui, const Paragraph *paragraph, float x, float top);

/* Writes ticks as "1:02", or as "1:02.35". Returns `text`. */
enum { CLOCK_TEXT_SIZE = 24 };
#define CLOCK_TEXT ((char[CLOCK_TEXT_SIZE]){0}) /* Room for one, until the block ends. */
const char *ui_clock(char text[CLOCK_TEXT_SIZE], uint32_t ticks, bool with_hundredths);

#endif
