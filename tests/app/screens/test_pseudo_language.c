/* The real screens in the pseudo-language. Where text is not translated, run `make pot` first. */
#include <string.h>

#include "app/flow.h"
#include "app/screens/map.h"
#include "app/screens/panel.h"
#include "app/screens/story.h"
#include "app/screens/title.h"
#include "app/screens/viewer.h"
#include "content/kind/kind_file.h"
#include "content/language/pseudo.h"
#include "support/layout.h"
#include "support/pack.h"
#include "support/player.h"
#include "support/program.h"
#include "support/release1.h"
#include "view/hud.h"

#define ENTER SDL_SCANCODE_RETURN
#define DOWN SDL_SCANCODE_DOWN

enum { SETTLING_TICKS = 100 };

static const char *faults;

/* With release 1's saves, so that there are records to show. */
static App *start(void)
{
    faults = "";
    scratch_copy("tests/release1/data", "data");
    scratch_write("data/slot3/campaign.json", "{\"format\": 99}");

    App *app = player_start_in(PSEUDO_CODE);
    assert_true(stack_push(app, title_screen()));
    return app;
}

static void finish(void)
{
    if (*faults)
        fail_msg("\n%s", faults);
}

static void look(App *app, const char *name)
{
    faults = test_format("%s%s", faults, layout_faults(app, name));
    assert_contains(layout_text(), "[");
}

static void settle(App *app)
{
    for (int32_t i = 0; i < SETTLING_TICKS; i++)
        stack_tick(app);
}

/* Opens a screen, and looks at it with each of its first `rows` selected. */
static void visit(App *app, OutcomeKind outcome, const char *name, int32_t rows)
{
    flow_follow(app, (ScreenOutcome){outcome, .level = app->library.campaign.levels});
    settle(app);
    app->notice.ticks_left = 0;
    for (int32_t row = 0; row < rows; row++) {
        look(app, row > 0 ? test_format("%s-%d", name, row) : name);
        PRESS(app, DOWN);
    }
}

static void visit_panel(App *app, OutcomeKind outcome, const char *name)
{
    flow_follow(app, (ScreenOutcome){outcome, .slot = 0});
    visit(app, OUTCOME_NONE, name, ((Panel *)stack_top(&app->stack))->menu.count);
}

static void the_check_finds_each_fault(void **state)
{
    App *app = start();

    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_OPTIONS});

    Menu *menu = &((Panel *)stack_top(&app->stack))->menu;
    SDL_strlcpy(menu->rows[0].label, "Plain", sizeof menu->rows[0].label);
    memset(menu->rows[1].label, 'm', sizeof menu->rows[1].label - 1);
    menu->rows[0].help = "1\n2\n3\n4";

    const char *found = layout_faults(app, "faulty");
    assert_contains(found, "\"Plain\" is not translated");
    assert_contains(found, "…\" is cut short");
    assert_contains(found, "\"4\" runs off the screen");
    menu->area.width += 40;
    menu->row_height = 8;
    found = layout_faults(app, "faulty");
    assert_contains(found, "runs off its plate");
    assert_contains(found, "lies over");
}

static void the_menus_fit(void **state)
{
    App *app = start();

    visit(app, OUTCOME_NONE, "title", 2);
    visit_panel(app, OUTCOME_OPTIONS, "options");
    visit_panel(app, OUTCOME_ASSISTS, "assists");
    visit_panel(app, OUTCOME_DEVICES, "devices");
    visit_panel(app, OUTCOME_KEYBOARD, "keyboard");
    PRESS(app, ENTER);
    look(app, "keyboard-waiting");
    PRESS(app, SDL_SCANCODE_KP_ENTER, DOWN, ENTER, SDL_SCANCODE_KP_ENTER);
    look(app, "keyboard-conflict");
    visit_panel(app, OUTCOME_PAD, "pad");
    PRESS(app, ENTER);
    look(app, "pad-missing");
    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_MAP_LEFT});
    visit(app, OUTCOME_CREDITS, "credits", 1);
    visit_panel(app, OUTCOME_EXTRAS, "extras");
    visit_panel(app, OUTCOME_PLAY, "slots");
    PRESS(app, SDL_SCANCODE_UP, ENTER);
    look(app, "slots-erasing");
    visit_panel(app, OUTCOME_ERASE_CHOSEN, "erase");
    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_MAP_LEFT});
    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_SCHOOL_CHOSEN});
    visit_panel(app, OUTCOME_SLOT_CHOSEN, "school");
    finish();
}

static void the_map_fits(void **state)
{
    App *app = start();

    for (int32_t slot = 0; slot < 2; slot++) {
        library_use_slot(&app->library, slot);
        for (const CampaignLevel *level = NULL;
             (level = library_next(&app->library, level, false));) {
            if (!progress_is_open(&app->library.progress, &app->library.campaign, level))
                continue;
            assert_true(stack_reset(app, map_screen(app, level->id)));
            visit(app, OUTCOME_NONE, test_format("map-%d-%s", slot + 1, level->id), 1);
        }
    }
    visit_panel(app, OUTCOME_REWARD_SEEN, "totals");
    finish();
}

/* Every guest is made to be there, and to have a secret left to hint at. */
static void the_workshop_fits(void **state)
{
    App *app = start();
    Workshop *workshop = &app->library.workshop;

    library_use_slot(&app->library, 0);
    assert_true(stack_reset(app, map_screen(app, "1-1")));
    PRESS(app, SDL_SCANCODE_LEFT);
    visit(app, OUTCOME_NONE, "map-workshop", 1);
    for (Guest *guest = workshop->guests; guest < workshop->guests + workshop->guest_count;
         guest++) {
        Remark *remarks = ARENA_NEW(test_arena(), Remark, guest->remark_count);

        for (int32_t i = 0; i < guest->remark_count; i++)
            remarks[i] = (Remark){guest->remarks[i].text, guest->remarks[i].is_hint, .core = 0};
        guest->remarks = remarks;
        guest->level = NULL;
    }
    visit(app, OUTCOME_WORKSHOP_CHOSEN, "", 0);
    for (int32_t guest = 0; guest < workshop->guest_count; guest++) {
        for (int32_t i = 0; i < workshop->guests[guest].remark_count; i++) {
            const Font *font = &app->ui.small;
            const Paragraph said = {font, tr(workshop->guests[guest].remarks[i].text),
                                    .width = 648};

            assert_true(ui_measure(&app->ui, &said).height <=
                        ui_measure(&app->ui, &(Paragraph){font, "1\n2\n3", .width = 648}).height);
            look(app, test_format("workshop-guest-%d-%d", guest, i));
            PRESS(app, ENTER);
        }
        PRESS(app, SDL_SCANCODE_RIGHT);
    }
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++) {
        PRESS(app, DOWN);
        for (int32_t i = 0; i < workshop->ware_counts[kind]; i++) {
            player_wait(app, 20 * (int32_t)kind);
            look(app, test_format("workshop-ware-%d-%d", kind, i));
            PRESS(app, SDL_SCANCODE_RIGHT);
        }
    }
    finish();
}

static void what_lies_over_play_fits(void **state)
{
    release1_copy_assets();

    App *app = start();

    app->settings.assists.rewind = true;
    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_LAST_PLAYED_CHOSEN});
    visit_panel(app, OUTCOME_PAUSED, "pause");
    visit_panel(app, OUTCOME_RESTART_CHOSEN, "restart");
    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_RESTART_CONFIRMED});
    settle(app);
    player_set_key(SDL_SCANCODE_R, true);
    player_wait(app, 5);
    look(app, "retry");
    player_set_key(SDL_SCANCODE_R, false);
    player_set_key(SDL_SCANCODE_BACKSPACE, true);
    look(app, "rewind");
    player_set_key(SDL_SCANCODE_BACKSPACE, false);
    player_play_screen(app)->old_record = (LevelRecord){.finished = true, .best_ticks = 6000};
    visit_panel(app, OUTCOME_LEVEL_WON, "results");

    assert_true(
        stack_reset(app, play_screen(app, &(PlayRequest){.level = "1-1", .watches = true})));
    visit(app, OUTCOME_NONE, "watch", 1);

    const Replay *replay = release1_replay("1-1");
    assert_true(stack_reset(app, viewer_screen(app, replay, "1-1")));
    visit(app, OUTCOME_NONE, "viewer", 1);
    PRESS(app, ENTER);
    look(app, "viewer-paused");
    assert_true(stack_reset(app, viewer_screen(app, replay, "1-2")));
    visit(app, OUTCOME_NONE, "viewer-ghost", 1);
    player_quit();
    finish();
}

static void the_results_fit_with_a_medal_and_a_chain(void **state)
{
    App *app = start();

    library_use_slot(&app->library, 0);
    assert_true(stack_reset(app, play_screen(app, &(PlayRequest){.level = "school-flight"})));
    player_play_screen(app)->run.now.tick = 70 * TICKS_PER_SECOND;
    player_play_screen(app)->run.best_chain = 12;
    player_play_screen(app)->is_assisted = true;
    visit_panel(app, OUTCOME_LEVEL_WON, "results-silver");
    finish();
}

static void read_story(App *app, const CampaignLevel *level, StoryKind kind)
{
    const char *name = test_format("story-%s-%d", level->id, kind);

    if (!stack_reset(app, story_screen(level, kind, OUTCOME_MAP_LEFT)))
        return;
    for (int32_t page = 0; page < level->stories[kind].count; page++) {
        settle(app);
        look(app, test_format("%s-%d", name, page + 1));
        PRESS(app, ENTER);
    }
}

/* The level's name and floating scores cross the screen's edge on purpose. So the clock skips the
 * name's slide, and scores that were won elsewhere in the level are dropped. */
static void look_at_rest(App *app, const char *name)
{
    PlayScreen *play = player_play_screen(app);
    World *world = &play->run.now;

    /* Looking takes a tick, and a frame is drawn up to one more ahead. */
    while (hud_title_shown((float)world->tick) != hud_title_shown((float)world->tick + 2))
        world->tick++;
    play->loaded->view.particles.count = 0;
    look(app, name);
}

static void hear(App *app, const char *speaker, const char *text, const char *name)
{
    Talk *talk = &player_play_screen(app)->loaded->view.talk;

    talk_say(talk, (Speech){speaker, .text = text});
    for (int32_t page = 1; stack_tick(app), talk->count > 0; page++) {
        look_at_rest(app, test_format("%s-%d", name, page));
        talk_skip(talk);
    }
}

static void hear_boss(App *app, const BossCard *card, const char *name)
{
    hear(app, card->name, card->taunt, name);
    for (int32_t phase = 0; phase < PHASE_LIMIT; phase++)
        hear(app, card->name, card->lines[phase], name);
    hear(app, card->name, card->last_word, name);
}

static void read_level(App *app, const char *id)
{
    assert_true(stack_reset(app, play_screen(app, &(PlayRequest){.level = id})));

    PlayScreen *play = player_play_screen(app);
    const Level *level = &play->loaded->stage.level;
    settle(app);
    look(app, test_format("level-%s", id));
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];

        if (spawn->text && spawn->kind == KIND_SIGN) {
            world_start(&play->run.now, level, (Point){spawn->x, spawn->y});
            look_at_rest(app, test_format("sign-%s-%d", id, i));
        } else if (spawn->text) {
            hear(app, spawn->speaker, spawn->text, test_format("talk-%s-%d", id, i));
        }
    }
    for (int32_t i = KIND_COUNT; i < level->kind_count; i++) {
        const KindFile *file = level->kind_data[i].definition->file;

        if (file)
            hear_boss(app, &file->card, test_format("boss-%s-%d", id, i));
    }
}

static void every_story_level_name_and_sign_fits(void **state)
{
    App *app = start();
    const Campaign *campaign = &app->library.campaign;

    player_wait(app, 1);
    app->notice.ticks_left = 0;
    for (const CampaignLevel *level = campaign->levels; level < campaign->levels + campaign->count;
         level++) {
        for (StoryKind kind = 0; kind < STORY_KIND_COUNT; kind++)
            read_story(app, level, kind);
        read_level(app, level->id);
    }
    finish();
}

static void a_packs_template_has_all_that_it_shows(void **state)
{
    pack_map("pack/levels/inn.tmx",
             START_AND_EXIT "<object id='3' type='talker' x='360' y='80'><properties>"
                            "<property name='speaker' value='The innkeeper'/>"
                            "<property name='text' value='Come in!&#10;&#10;Press {jump} to "
                            "leave.'/></properties></object>",
             "<property name='moves' value='flight'/><property name='name' value='The Inn'/>");
    pack_write("pack/kinds/baron.json", "{'base': 'giant', 'boss': {'name': 'The Baron of the High "
                                        "Moors', 'taunt': 'You again?'}}");
    pack_write("pack/levels/duel.txt", "! moves: flight\n! name: The Duel\n! b = baron\n P         "
                                       "     b   \n88888888888888888888\n");
    pack_write("pack/pack.json", "{'title': 'Far and Away', 'author': 'The moor folk', 'version': "
                                 "'1.2', 'credits': ['Music: The moor band']}");
    assert_status(RUN_ROTORFALL("pot", scratch_path("pack"), "-o",
                                scratch_write("pack/languages/pack.pot", "")),
                  0);

    App *app = start();
    visit(app, OUTCOME_NONE, "pack-title", 1);
    visit(app, OUTCOME_CREDITS, "pack-credits", 1);
    visit_panel(app, OUTCOME_EXTRAS, "pack-extras");
    read_level(app, "duel");
    read_level(app, "inn");
    assert_contains(layout_text(), pseudo_translate(test_arena(), "The innkeeper"));
    finish();
}

int main(void)
{
    return RUN_TESTS(TEST(the_check_finds_each_fault), TEST(the_menus_fit), TEST(the_map_fits),
                     TEST(the_workshop_fits), TEST(what_lies_over_play_fits),
                     TEST(the_results_fit_with_a_medal_and_a_chain),
                     TEST(a_packs_template_has_all_that_it_shows),
                     TEST(every_story_level_name_and_sign_fits));
}
