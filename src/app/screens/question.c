#include "app/screens/question.h"

#include "app/screens/panel.h"

typedef struct QuestionScreen {
    Panel panel;
    Question question;
} QuestionScreen;

enum { WIDTH = 460, TEXT_WIDTH = WIDTH - 36, TEXT_GAP = 14, LEAST_ROOM = 66 };

static Paragraph text_of(const Panel *panel, const Ui *ui)
{
    return (Paragraph){&ui->small, tr(((const QuestionScreen *)panel)->question.text), TEXT_WIDTH,
                       ALIGN_CENTRE, COLOR_WHITE};
}

static void fill(Panel *panel, App *app)
{
    const Question *question = &((QuestionScreen *)panel)->question;
    const Paragraph text = text_of(panel, &app->ui);

    panel->top_room = SDL_max(ui_measure(&app->ui, &text).height + TEXT_GAP, LEAST_ROOM);
    for (int32_t i = 0; i < COUNT_OF(question->answers); i++)
        menu_add(&panel->menu, ROW_BUTTON, i, tr(question->answers[i].label), NULL);
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    const Question *question = &((QuestionScreen *)panel)->question;

    (void)app;
    (void)step;
    panel->screen.outcome = question->answers[row->id].outcome;
}

static void decorate(const Panel *panel, App *app)
{
    const Paragraph text = text_of(panel, &app->ui);

    ui_write(&app->ui, &text, VIEW_WIDTH / 2.0F,
             panel->menu.area.y - (panel->top_room + ui_measure(&app->ui, &text).height) / 2);
}

static const PanelSpec spec = {
    .name = "question",
    .width = WIDTH,
    .is_centred = true,
    .fill = fill,
    .choose = choose,
    .decorate = decorate,
};

Screen *question_screen(const Question *question)
{
    QuestionScreen *screen = PANEL_NEW(QuestionScreen, &spec);

    if (screen) {
        screen->question = *question;
        screen->panel.heading = question->heading;
    }
    return (Screen *)screen;
}
