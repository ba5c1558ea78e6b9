#include "content/language/template.h"

#include <string.h>

#include "content/kind/kind_file.h"
#include "content/language/catalog.h"
#include "content/pack_info.h"
#include "content/parse/po.h"
#include "content/stage.h"
#include "content/workshop.h"

static const char header[] = "msgid \"\"\n"
                             "msgstr \"\"\n"
                             "\"Project-Id-Version: Rotorfall\\n\"\n"
                             "\"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n\"\n"
                             "\"Last-Translator: FULL NAME <EMAIL@ADDRESS>\\n\"\n"
                             "\"Language-Team: LANGUAGE <LL@li.org>\\n\"\n"
                             "\"Language: \\n\"\n"
                             "\"MIME-Version: 1.0\\n\"\n"
                             "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                             "\"Content-Transfer-Encoding: 8bit\\n\"\n";

typedef struct Template {
    Loader *loader;
    int32_t root;
    Table seen;
    const char **pieces; /* The header, and then each entry. */
    size_t count, size;
} Template;

static void add_piece(Template *template, const char *piece)
{
    const char **pieces =
        piece ? arena_grow(template->loader->arena, template->pieces, template->count, sizeof piece)
              : NULL;

    if (!pieces) {
        diag_out_of_memory(template->loader->diag, (Place){0});
        return;
    }
    pieces[template->count++] = piece;
    template->pieces = pieces;
    template->size += strlen(piece);
}

/* `key` is what `tr` is given. `note` tells a translator what it is, and `where` in which level. */
static void add_text(Template *template, const char *key, const char *note, const char *where)
{
    Arena *arena = template->loader->arena;

    /* A level may be named after a file, whose name need not be UTF-8. */
    if (!key || !*key || text_as_utf8(arena, key) != key || table_find(&template->seen, key))
        return;

    const char *context_end = strchr(key, *CONTEXT_END);
    const char *context = arena_text(arena, key, context_end ? (size_t)(context_end - key) : 0);
    const char *quoted_context = context ? po_quote(arena, context) : NULL;
    const char *id = po_quote(arena, context_end ? context_end + 1 : key);
    const char *level = text_as_utf8(arena, where ? where : "");

    if (!quoted_context || !id || !level || !table_put(&template->seen, arena, key, NULL)) {
        add_piece(template, NULL);
        return;
    }
    add_piece(template, arena_format(arena, "\n#. %s%s%.*s.\n", note, where ? " " : "",
                                     (int)strcspn(level, "\r\n"), level));
    if (context_end)
        add_piece(template, arena_format(arena, "msgctxt %s\n", quoted_context));
    add_piece(template, arena_format(arena, "msgid %s\nmsgstr \"\"\n", id));
}

static void add_story(Template *template, Story story, const char *note, const char *level)
{
    for (int32_t page = 0; page < story.count; page++) {
        add_text(template, story.pages[page].title, note, level);
        add_text(template, story.pages[page].caption, note, level);
    }
}

static void add_boss(Template *template, const BossCard *card, const char *id)
{
    add_text(template, card->name, "The name of a boss in level", id);
    add_text(template, card->taunt, "A boss's taunt in level", id);
    for (int32_t phase = 0; phase < PHASE_LIMIT; phase++)
        add_text(template, card->lines[phase], "What a boss says as it changes, in level", id);
    add_text(template, card->last_word, "A boss's last word in level", id);
}

static void add_objects(Template *template, const Level *level, const char *id)
{
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        const bool is_talk = spawn->kind == KIND_TALKER || spawn->trigger;

        add_text(template, spawn->speaker, "Someone who talks in level", id);
        add_text(template, spawn->text,
                 is_talk ? "An empty line starts a page of this talk, in level" : "A sign in level",
                 id);
    }
}

/* `map` is a level's id, or the path of a map that it had before. */
static void add_map(Template *template, const char *map, const char *id)
{
    const Loader *loader = template->loader;
    const StageRequest request = {.level = map, .roots = loader->roots, .decode = loader->decode};
    Stage stage;

    if (stage_load(&stage, &request, loader->diag)) {
        const char *stem = path_stem(&stage.arena, map);

        /* By its path, a retired map with no name takes its file's, which no player sees. */
        if (stage.entry || !stem || !text_equal(stage.name, stem))
            add_text(template, stage.name, "The name of level", id);
        for (int32_t i = KIND_COUNT; i < stage.level.kind_count; i++) {
            if (stage.level.kind_data[i].definition->file)
                add_boss(template, &stage.level.kind_data[i].definition->file->card, id);
        }
        add_objects(template, &stage.level, id);
    }
    stage_free(&stage);
}

static void add_campaign(Template *template, const Campaign *campaign)
{
    for (const CampaignLevel *level = campaign->levels; level < campaign->levels + campaign->count;
         level++) {
        if (level->root == template->root) {
            add_text(template, level->name, "The name of level", level->id);
            add_story(template, level->stories[STORY_INTRO], "The story before level", level->id);
            add_story(template, level->stories[STORY_ENDING], "The story after level", level->id);
            add_story(template, level->stories[STORY_REWARD],
                      "The reward for every core, after level", level->id);
        }
        if (campaign_map_root(template->loader->roots, level) == template->root)
            add_map(template, level->id, level->id);
    }
    for (const MapPage *page = campaign->pages; page; page = page->next) {
        if (page->root == template->root)
            add_text(template, page->name, "The name of a page of the world map", NULL);
    }
    for (int32_t i = 0; i < campaign->retired.count; i++) {
        const RetiredMap *map = &campaign->retired.items[i];

        if (map->root == template->root)
            add_map(template, map->path, map->id);
    }
}

static void add_pack_info(Template *template)
{
    const Loader *loader = template->loader;
    const PackInfo info =
        pack_info_load(loader->arena, loader->diag, loader->roots.folders[template->root]);

    add_text(template, LANGUAGE_NAME, "Your own language's name, such as \"Polski\"", NULL);
    add_text(template, info.title, "The pack's title", NULL);
    add_text(template, info.author, "The pack's author", NULL);
    for (int32_t i = 0; i < info.credits.count; i++)
        add_text(template, info.credits.items[i], "The pack's credits. A colon ends a role", NULL);
}

static void add_workshop(Template *template)
{
    Workshop workshop;

    workshop_load(template->loader, &workshop);
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < workshop.ware_counts[kind]; i++) {
            add_text(template, workshop.wares[kind][i].name, "A paint or a trail in the workshop",
                     NULL);
            add_text(template, workshop.wares[kind][i].text, "What Pip says of a paint or a trail",
                     NULL);
        }
    }
    for (const Guest *guest = workshop.guests; guest < workshop.guests + workshop.guest_count;
         guest++) {
        add_text(template, guest->name, "A heliboy in the workshop", NULL);
        for (int32_t i = 0; i < guest->remark_count; i++)
            add_text(template, guest->remarks[i].text, "Up to three lines, said in the workshop by",
                     guest->name);
    }
}

const char *template_of_top_root(Loader *loader)
{
    const int32_t errors = loader->diag->errors;
    Template template = {loader, .root = loader->roots.count - 1};
    Campaign campaign;

    add_piece(&template, header);
    if (template.root > 0)
        add_pack_info(&template);
    else
        add_workshop(&template);
    if (campaign_load(loader, &campaign) && campaign_read_names(loader, &campaign))
        add_campaign(&template, &campaign);

    char *text = arena_alloc(loader->arena, template.size + 1, 1);
    if (!text)
        diag_out_of_memory(loader->diag, (Place){0});
    for (size_t i = 0, used = 0; text && i < template.count; used += strlen(template.pieces[i++]))
        memcpy(text + used, template.pieces[i], strlen(template.pieces[i]) + 1);
    return loader->diag->errors == errors ? text : NULL;
}
