#include "content/campaign/reader.h"

#include <string.h>

enum { GATE_LIMIT = 100000 };

const char *campaign_reader_allocated(const CampaignReader *reader, const char *text)
{
    if (!text)
        diag_out_of_memory(reader->loader->diag, reader->place);
    return text;
}

const char *campaign_reader_keep(const CampaignReader *reader, const char *text)
{
    return text ? campaign_reader_allocated(reader,
                                            arena_text(reader->loader->arena, text, strlen(text)))
                : NULL;
}

const char *campaign_reader_path(const CampaignReader *reader, const JsonObject *from,
                                 const char *key)
{
    const char *reference = json_need_text(from, key);
    if (!reference)
        return NULL;
    const char *path = loader_try_resolve(reader->loader, reader->place, reference);
    if (path)
        return path;
    const char *folder = path_folder(reader->loader->arena, reader->place.file);
    return campaign_reader_allocated(
        reader, folder ? path_join(reader->loader->arena, folder, reference) : NULL);
}

CoreGate campaign_reader_gate(const JsonObject *from, CoreGate fallback)
{
    const int32_t all = (int32_t)json_member_integer(from, "cores", -1, 0, GATE_LIMIT);
    const int32_t page = (int32_t)json_member_integer(from, "page_cores", -1, 0, GATE_LIMIT);

    if (all >= 0 && page >= 0)
        diag_error(from->diag, (Place){from->file, 0},
                   "%s has both \"cores\" and \"page_cores\"; keep one", from->owner);
    if (page >= 0)
        return (CoreGate){page, true};
    return all >= 0 ? (CoreGate){all, false} : fallback;
}

CampaignLevel *campaign_reader_find(const CampaignReader *reader, const char *id)
{
    const TableEntry *entry = table_find(&reader->indices, id);

    return entry ? &reader->levels[*(const int32_t *)entry->value] : NULL;
}

void campaign_reader_append(CampaignReader *reader, CampaignLevel level)
{
    Arena *arena = reader->loader->arena;
    CampaignLevel *levels = arena_grow(arena, reader->levels, (size_t)reader->count, sizeof level);
    int32_t *index = ARENA_NEW(arena, int32_t, 1);

    if (!levels || !index || !table_put(&reader->indices, arena, level.id, index)) {
        diag_out_of_memory(reader->loader->diag, reader->place);
        return;
    }
    *index = reader->count++;
    reader->levels = levels;
    levels[*index] = level;
}
