/* A list of rows to choose from, by keyboard, pad or mouse. A screen may refill the rows at any
 * time, and the selection stays. */
#ifndef APP_SCREENS_MENU_H
#define APP_SCREENS_MENU_H

#include "app/screen.h"
#include "ui/ui.h"

typedef enum RowKind {
    ROW_BUTTON, /* Accept chooses it. */
    ROW_CHOICE, /* Left, right and accept step through its values. */
    ROW_SLIDER
} RowKind;

typedef struct Row {
    RowKind kind;
    int32_t id; /* Tells the screen which row was chosen. */
    char label[192];
    char value[128];
    float share;      /* How full a slider is. */
    const char *help; /* Shown below the menu while it is selected. May be NULL. */
    float kept_clear; /* The width at its right that the screen draws on. */
    bool is_dim;
    Typeface *typeface; /* For a label that the menus' fonts cannot write. Otherwise NULL. */
} Row;

enum { ROW_LIMIT = 256, ROW_HEIGHT = 36 };

typedef struct Menu {
    Row rows[ROW_LIMIT];
    int32_t count;
    int32_t selected, first_shown;
    Area area;          /* Rows that do not fit are scrolled to. */
    int32_t row_height; /* 0 for ROW_HEIGHT. */
    bool is_centred;
} Menu;

static inline int32_t menu_row_height(const Menu *menu)
{
    return menu->row_height > 0 ? menu->row_height : ROW_HEIGHT;
}

/* What the player did. */
typedef struct Choice {
    const Row *row; /* NULL if nothing was chosen. */
    int32_t step;   /* -1 or +1 for a value, and 0 for accept. */
    bool is_back;
} Choice;

/* Adds a row and returns it, so that its other fields can be set. Past the limit, it replaces the
 * last row. The caller translates `label` and `help`. */
Row *menu_add(Menu *menu, RowKind kind, int32_t id, const char *label, const char *help);
void row_set_value(Row *row, const char *format, ...) PRINTF_LIKE(2, 3);

/* Moves the selection and plays the menu's sounds. */
Choice menu_handle(Menu *menu, App *app, const Gesture *gesture);
/* How wide it would have to be for no row to shrink. */
float menu_natural_width(const Menu *menu, const Ui *ui);
void menu_draw(const Menu *menu, const Ui *ui);

/* A plate with a heading across its top edge. */
void menu_draw_frame(const Ui *ui, Area area, const char *heading);
/* A line of prompts along the bottom of the screen, such as "{accept} Choose". */
void menu_draw_hints(const Ui *ui, const char *text);

#endif
