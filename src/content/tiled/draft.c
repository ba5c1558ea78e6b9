#include "content/tiled/draft.h"

#include <string.h>

enum { SPARE_ATTRIBUTES = 2 };

void *draft_memory(Drafting *work, size_t size)
{
    void *memory = work->out_of_memory ? NULL : arena_alloc(work->scratch, 1, size);

    work->out_of_memory = !memory;
    return memory;
}

const char *draft_text(Drafting *work, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = draft_memory(work, size);

    return copy ? memcpy(copy, text, size) : "";
}

Draft *draft_add(Drafting *work, Draft *parent, const char *name, size_t members)
{
    size_t slots = 2 * (members + SPARE_ATTRIBUTES) + 1;
    Draft *draft = draft_memory(work, sizeof(Draft) + slots * sizeof(const char *));

    if (!draft)
        return NULL;
    draft->node =
        (XmlNode){.name = name, .attributes = draft->attributes, .text = "", .place = work->place};
    if (parent) {
        if (parent->last_child)
            parent->last_child->node.next = &draft->node;
        else
            parent->node.children = &draft->node;
        parent->last_child = draft;
    }
    return draft;
}

void draft_set(Draft *draft, const char *name, const char *value)
{
    if (!draft || !value)
        return;
    draft->attributes[2 * draft->attribute_count] = name;
    draft->attributes[2 * draft->attribute_count + 1] = value;
    draft->attribute_count++;
}
