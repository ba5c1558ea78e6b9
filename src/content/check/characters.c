/* Finds text that would show as boxes, because no font has its characters. */
#include <string.h>

#include "base/unicode.h"
#include "content/check/checker.h"
#include "content/kind/kind_file.h"

/* So many characters are named, each as `"X" (U+10FFFF), `. */
enum { NAMED_LIMIT = 4, NAME_SIZE = 24 };

const FontFiles *check_fonts(Checker *checker)
{
    if (!checker->has_opened_fonts) {
        Arena scratch = {0};
        Loader loader = {&scratch, &checker->diag, .roots = checker->roots};

        font_files_open(&checker->fonts, &loader, NULL);
        arena_free(&scratch);
    }
    checker->has_opened_fonts = true;
    return &checker->fonts;
}

void check_close_fonts(Checker *checker)
{
    font_files_close(&checker->fonts);
    checker->has_opened_fonts = false;
}

void check_font_file(Diagnostics *diag, const char *path)
{
    Diagnostics faults = {0};

    face_close(face_open(&faults, path));
    diag_relay_as_warnings(diag, &faults);
}

static bool can_show(const FontFiles *fonts, Span text, uint32_t character)
{
    const CharacterClass class = unicode_class(character);

    return character < ' ' || class == CHARACTER_INVISIBLE || font_files_find(fonts, text) ||
           (!fonts->own && font_sheet_cell(character) >= 0);
}

void check_text(Checker *checker, Place place, const char *what, const char *text)
{
    char names[NAMED_LIMIT * NAME_SIZE] = "";
    int32_t count = 0;

    for (const char *next = text;
         !checker->in_background && next && *next && count <= NAMED_LIMIT;) {
        const char *start = next;
        const uint32_t character = text_next_character(&next);
        char name[NAME_SIZE];

        if (can_show(check_fonts(checker), (Span){start, next}, character))
            continue;
        /* A control character or a bad byte would garble the terminal. */
        if (character < 0xa0 || character == 0xfffd)
            (void)snprintf(name, sizeof name, "U+%04X", character);
        else
            (void)snprintf(name, sizeof name, "\"%.*s\" (U+%04X)", (int)(next - start), start,
                           character);
        if (!strstr(names, name) && ++count <= NAMED_LIMIT)
            (void)snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s",
                           count > 1 ? ", " : "", name);
    }
    if (count > 0)
        diag_warning(&checker->diag, place,
                     "no font has %s%s in %s, so a box shows instead; change the text, or give the "
                     "pack a font with \"font\" in pack.json",
                     names, count > NAMED_LIMIT ? " and more" : "", what);
}

/* Of an object. */
static const char *const shown_properties[] = {"text", "speaker"};

static void check_boss_text(Checker *checker, const KindFile *file)
{
    check_text(checker, file->place, "the boss's name", file->card.name);
    check_text(checker, file->place, "the boss's taunt", file->card.taunt);
    for (int32_t phase = 0; phase < PHASE_LIMIT; phase++)
        check_text(checker, file->place, "what the boss says as a phase begins",
                   file->card.lines[phase]);
    check_text(checker, file->place, "the boss's last word", file->card.last_word);
}

void check_level_text(Checker *checker, const Stage *stage)
{
    const Blueprint *map = &stage->blueprint;
    const Property *name = properties_find(map->properties, "name");

    check_text(checker, name ? name->place : (Place){stage->path, 0}, "the level's name",
               stage->name);
    for (int32_t i = KIND_COUNT; i < stage->level.kind_count; i++) {
        if (stage->level.kind_data[i].definition->file)
            check_boss_text(checker, stage->level.kind_data[i].definition->file);
    }
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++) {
        for (int32_t i = 0; i < COUNT_OF(shown_properties); i++) {
            const Property *shown = properties_find(object->properties, shown_properties[i]);
            char what[256];

            if (!shown)
                continue;
            (void)snprintf(what, sizeof what, "the %s of %s", shown->name, object->label);
            check_text(checker, shown->place, what, shown->value);
        }
    }
}

void check_campaign_text(Checker *checker, const char *path, const CampaignLevel *level)
{
    char what[256];

    (void)snprintf(what, sizeof what, "the name of level \"%s\"", level->id);
    check_text(checker, (Place){path, 0}, what, level->name);
    for (const Story *story = level->stories; story < level->stories + STORY_KIND_COUNT; story++) {
        for (int32_t page = 0; page < story->count; page++) {
            (void)snprintf(what, sizeof what, "caption %d of a story of level \"%s\"", page + 1,
                           level->id);
            check_text(checker, (Place){path, 0}, what, story->pages[page].caption);
            (void)snprintf(what, sizeof what, "title %d of a story of level \"%s\"", page + 1,
                           level->id);
            check_text(checker, (Place){path, 0}, what, story->pages[page].title);
        }
    }
    if (level->page && level->page->list == path) {
        (void)snprintf(what, sizeof what, "the name of page \"%s\"", level->page->id);
        check_text(checker, (Place){path, 0}, what, level->page->name);
    }
}

void check_pack_text(Checker *checker, const char *path, const PackInfo *info)
{
    check_fonts(checker);
    check_text(checker, (Place){path, 0}, "\"title\"", info->title);
    check_text(checker, (Place){path, 0}, "\"author\"", info->author);
    check_text(checker, (Place){path, 0}, "\"version\"", info->version);
    for (int32_t i = 0; i < info->credits.count; i++)
        check_text(checker, (Place){path, 0}, "\"credits\"", info->credits.items[i]);
}
