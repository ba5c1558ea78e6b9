/* The stack of screens, which app/flow.c changes. A screen that leaves is closed only after the
 * call that removed it has returned, so what it owns stays valid while the next is being opened. */
#ifndef APP_STACK_H
#define APP_STACK_H

#include "app/screen.h"

enum { STACK_LIMIT = 8, TRANSITION_TICKS = 12 };

typedef struct Stack {
    Screen *screens[STACK_LIMIT];
    int32_t count;
    Screen *removed[4 * STACK_LIMIT];
    int32_t removed_count;
    int32_t transition_ticks; /* Until the shutters have opened on a new screen. */
} Stack;

/* `size` bytes, zeroed, that begin with a Screen of this type. NULL when memory runs out. */
void *screen_new(const ScreenType *type, size_t size);
#define SCREEN_NEW(Type, type) ((Type *)screen_new((type), sizeof(Type)))

/* Bakes a screen's art and puts it on top. If it is NULL or its art fails, the stack is unchanged,
 * the screen is freed, and the result is false. */
bool stack_push(App *app, Screen *screen);
/* The same, but the screen replaces the whole stack. */
bool stack_reset(App *app, Screen *screen);
/* The game ends when the stack is empty. */
void stack_pop(App *app);
void stack_clear(App *app);
/* NULL if the stack is empty. */
Screen *stack_top(const Stack *stack);
/* The topmost screen that is not an overlay. The stack must not be empty. */
Screen *stack_base(const Stack *stack);

/* For the loop. */
void stack_close_removed(App *app);
/* Has a menu that is on top fill its rows again, as after a change of language. */
void stack_refresh(App *app);
void stack_tick(App *app);
bool stack_is_moving(const Stack *stack);
bool stack_poll(App *app);
void stack_draw(App *app, float blend);
bool stack_has_stale_art(const Stack *stack);
void stack_free_art(App *app);
bool stack_bake_art(App *app);

#endif
