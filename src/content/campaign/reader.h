/* What the readers of campaign.json share. list.c reads the levels, pages.c the world map, and
 * links.c works out what leads to each level once every list has been read. */
#ifndef CONTENT_CAMPAIGN_READER_H
#define CONTENT_CAMPAIGN_READER_H

#include "base/table.h"
#include "content/campaign.h"
#include "content/parse/json_list.h"

typedef struct CampaignReader {
    Loader *loader;
    Place place;  /* The list or folder that is being read. */
    int32_t root; /* The root that holds it. */
    CampaignLevel *levels;
    int32_t count;
    Table indices; /* An int32_t for each level's id. */
    Table afters;  /* A TextList for the id of each level that gives `after`. */
    const MapPage *pages;
    MapPage *last_page;
} CampaignReader;

/* Returns `text`. If it is NULL, reports that memory ran out. */
const char *campaign_reader_allocated(const CampaignReader *reader, const char *text);
/* A copy that lasts as long as the campaign. NULL gives NULL. */
const char *campaign_reader_keep(const CampaignReader *reader, const char *text);
/* Reads a file's name. For a missing file, returns the path where it should be, so that only its
 * user fails. */
const char *campaign_reader_path(const CampaignReader *reader, const JsonObject *from,
                                 const char *key);
/* Reads `cores` or `page_cores`. */
CoreGate campaign_reader_gate(const JsonObject *from, CoreGate fallback);
/* NULL if no level has this id. */
CampaignLevel *campaign_reader_find(const CampaignReader *reader, const char *id);
void campaign_reader_append(CampaignReader *reader, CampaignLevel level);

void campaign_read_list(CampaignReader *reader, const char *path);
/* Returns the first page of this list, or NULL. */
const MapPage *campaign_read_pages(CampaignReader *reader, const JsonObject *from);
/* The page that a level's `page` names: one of this list, or of the list of `root`. NULL after an
 * error. */
const MapPage *campaign_need_page(const CampaignReader *reader, const JsonObject *from,
                                  int32_t root);
/* Sets each level's `after`, and reports unknown ids and circles. */
void campaign_link(CampaignReader *reader);

#endif
