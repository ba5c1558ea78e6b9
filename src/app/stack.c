#include "app/stack.h"

#include <stdlib.h>

#include "app/app.h"
#include "ui/observer.h"
#include "view/hud.h"

enum { OVERLAY_SLIDE_TICKS = 6, OVERLAY_SLIDE = 14 };

void *screen_new(const ScreenType *type, size_t size)
{
    Screen *screen = calloc(1, size);

    if (screen)
        *screen = (Screen){.type = type, .name = type->name};
    return screen;
}

Screen *stack_top(const Stack *stack)
{
    return stack->count > 0 ? stack->screens[stack->count - 1] : NULL;
}

static void close_screen(App *app, Screen *screen)
{
    if (screen->type->free_art)
        screen->type->free_art(screen);
    if (screen->type->close)
        screen->type->close(screen, app);
    free(screen);
}

static void reveal_top(App *app)
{
    Screen *top = stack_top(&app->stack);

    input_change_screen(&app->input);
    sound_loop(app->sound, NULL);
    app->must_draw = true;
    if (top && top->type->reveal)
        top->type->reveal(top, app);
}

void stack_refresh(App *app)
{
    Screen *top = stack_top(&app->stack);

    app->must_draw = true;
    if (top && !top->type->is_play && top->type->reveal)
        top->type->reveal(top, app);
}

static void remove_top(Stack *stack)
{
    stack->removed[stack->removed_count++] = stack->screens[--stack->count];
}

static bool admit(App *app, Screen *screen, int32_t kept)
{
    Stack *stack = &app->stack;

    if (!screen)
        return false;
    if (kept == STACK_LIMIT || (screen->type->bake_art && !screen->type->bake_art(screen, app))) {
        close_screen(app, screen);
        return false;
    }
    /* Overlays and the first screen open without the shutters. */
    stack->transition_ticks = screen->type->is_overlay || stack->count == 0 ? 0 : TRANSITION_TICKS;
    while (stack->count > kept)
        remove_top(stack);
    stack->screens[stack->count++] = screen;
    reveal_top(app);
    return true;
}

bool stack_push(App *app, Screen *screen)
{
    return admit(app, screen, app->stack.count);
}

bool stack_reset(App *app, Screen *screen)
{
    return admit(app, screen, 0);
}

void stack_pop(App *app)
{
    remove_top(&app->stack);
    reveal_top(app);
}

void stack_clear(App *app)
{
    while (app->stack.count > 0)
        remove_top(&app->stack);
}

void stack_close_removed(App *app)
{
    while (app->stack.removed_count > 0)
        close_screen(app, app->stack.removed[--app->stack.removed_count]);
}

Screen *stack_base(const Stack *stack)
{
    int32_t index = stack->count - 1;

    while (index > 0 && stack->screens[index]->type->is_overlay)
        index--;
    return stack->screens[index];
}

static void tick_screen(App *app, Screen *screen)
{
    screen->ticks++;
    app->must_draw |= screen->ticks <= OVERLAY_SLIDE_TICKS;
    if (screen->type->tick)
        screen->type->tick(screen, app);
}

void stack_tick(App *app)
{
    Stack *stack = &app->stack;
    Screen *top = stack_top(stack);
    Screen *base = top ? stack_base(stack) : NULL;

    app->must_draw |= stack->transition_ticks > 0;
    stack->transition_ticks -= stack->transition_ticks > 0;
    if (base != top && base->type->runs_beneath)
        tick_screen(app, base);
    if (top)
        tick_screen(app, top);
}

bool stack_is_moving(const Stack *stack)
{
    return !stack_top(stack)->is_still || stack_base(stack)->type->runs_beneath;
}

bool stack_poll(App *app)
{
    bool has_changed = false;

    for (int32_t i = 0; i < app->stack.count; i++) {
        Screen *screen = app->stack.screens[i];
        has_changed |= screen->type->poll && screen->type->poll(screen, app);
    }
    return has_changed;
}

/* Only the base and the top are drawn, so a submenu hides its parent menu. */
void stack_draw(App *app, float blend)
{
    const Stack *stack = &app->stack;
    Canvas *canvas = &app->window.canvas;
    Screen *top = stack_top(stack);
    Screen *base = stack_base(stack);

    if (base != top) {
        const float rest = 1 - SDL_min((float)top->ticks / OVERLAY_SLIDE_TICKS, 1);

        base->type->draw(base, app, base->type->runs_beneath ? blend : 1);
        canvas_look_at(canvas, 0, 0);
        canvas_fill(canvas, canvas_area(canvas), color_faded(COLOR_INK, 0.55F));
        observer_tell(canvas, (Drawn){.area = canvas_area(canvas)});
        canvas_look_at(canvas, 0, -OVERLAY_SLIDE * rest * rest);
    }
    top->type->draw(top, app, blend);
    canvas_look_at(canvas, 0, 0);
    hud_draw_shutters(canvas, ((float)stack->transition_ticks - blend) / TRANSITION_TICKS);
}

bool stack_has_stale_art(const Stack *stack)
{
    for (int32_t i = 0; i < stack->count; i++) {
        const Screen *screen = stack->screens[i];
        if (screen->type->has_stale_art && screen->type->has_stale_art(screen))
            return true;
    }
    return false;
}

void stack_free_art(App *app)
{
    for (int32_t i = 0; i < app->stack.count; i++) {
        if (app->stack.screens[i]->type->free_art)
            app->stack.screens[i]->type->free_art(app->stack.screens[i]);
    }
}

bool stack_bake_art(App *app)
{
    for (int32_t i = 0; i < app->stack.count; i++) {
        Screen *screen = app->stack.screens[i];
        if (screen->type->bake_art && !screen->type->bake_art(screen, app))
            return false;
    }
    return true;
}
