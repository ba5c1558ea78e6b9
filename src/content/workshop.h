/* The game's workshop.json: what the workshop sells, and who gathers there. None of it reaches the
 * simulation. */
#ifndef CONTENT_WORKSHOP_H
#define CONTENT_WORKSHOP_H

#include "content/loader.h"

/* It has the medals, the wares and the trails' sprinkles. */
#define PRIZE_SHEET "prize_icons"

enum { STRIPE_LIMIT = 6, WARE_LIMIT = 8, GUEST_LIMIT = 33, ANY_CORE = -1 };

typedef struct TrailLook {
    Color stripes[STRIPE_LIMIT];
    int32_t stripe_count; /* 0 for the usual vapour. */
    char sprinkle[32];    /* An animation of PRIZE_SHEET, or "". */
    int32_t rise;         /* How far a sprinkle drifts up. */
} TrailLook;

/* A zeroed one is the robot as it was drawn. */
typedef struct Outfit {
    Paint paint;
    TrailLook trail;
} Outfit;

typedef enum WareKind { WARE_PAINT, WARE_TRAIL, WARE_KIND_COUNT } WareKind;

typedef struct Ware {
    const char *id, *name, *text;
    int32_t price;
    Outfit outfit; /* Only the part of its kind is set. */
} Ware;

typedef struct Remark {
    const char *text;
    /* A hint is said only until its secret is found: a level that opens, or a core of the guest's
     * own level. */
    bool is_hint;
    const char *opens; /* NULL for a core. */
    int32_t core;      /* With ANY_CORE, it lasts until all are taken. */
} Remark;

/* A heliboy in the workshop. */
typedef struct Guest {
    const char *name;
    const char *level; /* Clearing it brings the guest. NULL for one that is always there. */
    Color color;       /* 0 for the sheet's own. */
    const Remark *remarks;
    int32_t remark_count;
} Guest;

/* A zeroed one is closed. In any other, the first ware of each kind is the robot's own, and the
 * first guest keeps the shop. */
typedef struct Workshop {
    Ware wares[WARE_KIND_COUNT][WARE_LIMIT];
    int32_t ware_counts[WARE_KIND_COUNT];
    Guest guests[GUEST_LIMIT];
    int32_t guest_count;
} Workshop;

/* It is closed if the game has no such file, and after an error, which returns false. */
bool workshop_load(Loader *loader, Workshop *workshop);

#endif
