#include "app/save/settings.h"

#include "app/input/input.h"
#include "app/save/store_change.h"
#include "content/parse/json_list.h"

#define FILE_NAME "settings.json"

enum { WINDOW_SIDE_MOST = 16384 };

/* Release 1 drops the keys that it does not know, but leaves a file of format 2 alone. */
static const StoreFormat FORMAT = {.failure = TR_MARK("Settings not saved"),
                                   .refusal = TR_MARK("Settings will not be saved"),
                                   .damage = TR_MARK("Settings file damaged"),
                                   .version = 2};

/* A member of the file, which is a bool if `most` is 0 and an int32_t otherwise. */
typedef struct Field {
    const char *key;
    size_t offset;
    int32_t least, most;
} Field;

#define FLAG(Type, name)                  \
    {                                     \
#name, offsetof(Type, name), 0, 0 \
    }
#define NUMBER(Type, name, least, most)          \
    {                                            \
#name, offsetof(Type, name), least, most \
    }

static const Field SETTINGS_FIELDS[] = {
    FLAG(Settings, fullscreen),
    NUMBER(Settings, window_width, 0, WINDOW_SIDE_MOST),
    NUMBER(Settings, window_height, 0, WINDOW_SIDE_MOST),
    FLAG(Settings, vsync),
    NUMBER(Settings, music_volume, 0, VOLUME_MOST),
    NUMBER(Settings, effects_volume, 0, VOLUME_MOST),
    FLAG(Settings, timer),
    FLAG(Settings, ghost),
    FLAG(Settings, gold_ghost),
    FLAG(Settings, shake),
    FLAG(Settings, flashes),
    FLAG(Settings, high_contrast),
    FLAG(Settings, rumble),
    NUMBER(Settings, dead_zone, DEAD_ZONE_LEAST, DEAD_ZONE_MOST),
    {"pad_by_label", offsetof(Settings, bindings.pad_by_label), 0, 0},
    {0},
};

static const Field ASSIST_FIELDS[] = {
    NUMBER(Assists, speed, SPEED_LEAST, SPEED_MOST),
    FLAG(Assists, invincible),
    FLAG(Assists, endless_rotor),
    FLAG(Assists, rewind),
    FLAG(Assists, auto_fire),
    FLAG(Assists, toggle_glide),
    FLAG(Assists, aim_help),
    {0},
};

static const char *const DEVICE_KEYS[DEVICE_COUNT] = {"keyboard", "pad"};

Settings settings_default(void)
{
    return (Settings){
        .vsync = true,
        .music_volume = 70,
        .effects_volume = 80,
        .ghost = true,
        .shake = true,
        .flashes = true,
        .rumble = true,
        .dead_zone = DEAD_ZONE_DEFAULT,
        .assists = {.speed = SPEED_MOST},
        .bindings = bindings_default(),
    };
}

/* Reading -------------------------------------------------------------------------------------- */

/* Leaves a field as it is unless the file has a good value, and lists the keys in `known`. */
static void read_fields(const JsonObject *from, const Field *fields, void *into, const char **known)
{
    for (const Field *field = fields; field->key; field++) {
        void *place = (char *)into + field->offset;

        if (field->most == 0)
            *(bool *)place = json_member_flag(from, field->key, *(bool *)place);
        else
            *(int32_t *)place = (int32_t)json_member_integer(from, field->key, *(int32_t *)place,
                                                             field->least, field->most);
        *known++ = field->key;
    }
}

static void read_action(const JsonObject *from, Device device, Action action, Bindings *bindings)
{
    const Place place = {from->file, 0};
    const char *key = action_name(action);
    const json_t *names = json_member(from, key, JSON_ARRAY);
    Control slots[BINDING_SLOTS] = {0};
    bool any = false;

    if (!names)
        return;
    for (size_t slot = 0; slot < json_array_size(names) && slot < BINDING_SLOTS; slot++) {
        const char *name = json_string_value(json_array_get(names, slot));

        slots[slot] = name ? control_from_name(device, name) : CONTROL_NONE;
        any = any || slots[slot] != CONTROL_NONE;
        if (slots[slot] == CONTROL_NONE && (!name || *name)) {
            diag_error(from->diag, place,
                       "item %zu in \"%s\" of %s is no %s; give a name such as %s", slot + 1, key,
                       from->owner, device == DEVICE_PAD ? "pad control" : "key",
                       device == DEVICE_PAD ? "\"a\" or \"+leftx\"" : "\"Z\" or \"Left Ctrl\"");
            return;
        }
    }
    if (any && json_array_size(names) <= BINDING_SLOTS)
        SDL_memcpy(bindings->slots[device][action], slots, sizeof slots);
    else
        diag_error(from->diag, place, "\"%s\" of %s has %s controls; give from 1 to %d", key,
                   from->owner, any ? "too many" : "no", BINDING_SLOTS);
}

static void read_bindings(const JsonObject *file, Device device, Bindings *bindings)
{
    const char *known[ACTION_COUNT + 1] = {0};
    JsonItem item;

    if (!json_member_item(file, DEVICE_KEYS[device], &item))
        return;
    SDL_zeroa(bindings->slots[device][ACTION_THROW]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        read_action(&item.from, device, action, bindings);
        known[action] = action_name(action);
    }
    json_check_keys(&item.from, known);
    if (bindings_first(bindings, device, ACTION_THROW) == CONTROL_NONE &&
        !bindings_place_throw(bindings, device))
        diag_warning(file->diag, (Place){file->file, 0},
                     "no control is free for \"throw\" of \"%s\"; give it one under Options, "
                     "Controls",
                     DEVICE_KEYS[device]);
}

/* Format 1 names face buttons by their labels, and does not say which pad they were chosen on. So
 * choices stay by label, which is right for every pad, and only the defaults become places. */
static bool has_chosen_by_label(const JsonObject *file, const Bindings *bindings)
{
    const Bindings usual = bindings_default();

    return json_member_integer(file, "format", 1, 1, FORMAT.version) == 1 &&
           SDL_memcmp(bindings->slots[DEVICE_PAD], usual.slots[DEVICE_PAD],
                      sizeof usual.slots[DEVICE_PAD]) != 0;
}

static void read_assists(const JsonObject *file, Assists *assists)
{
    const char *known[COUNT_OF(ASSIST_FIELDS)] = {0};
    JsonItem item;

    if (!json_member_item(file, "assists", &item))
        return;
    read_fields(&item.from, ASSIST_FIELDS, assists, known);
    json_check_keys(&item.from, known);
}

static void read_language(const JsonObject *file, LanguageCode *language)
{
    const char *text = json_member_text(file, "language", language->text);
    const LanguageCode code = language_code(text);

    if (*text && !*code.text)
        diag_error(file->diag, (Place){file->file, 0},
                   "\"language\" is no language's code; give one such as \"pt_BR\", or \"\" for "
                   "the system's");
    *language = code;
}

static void read_settings(const JsonObject *file, Settings *settings)
{
    enum { OTHERS = 5 };
    const char *known[OTHERS + COUNT_OF(SETTINGS_FIELDS)] = {
        "format", "language", "assists", DEVICE_KEYS[DEVICE_KEYBOARD], DEVICE_KEYS[DEVICE_PAD]};

    read_fields(file, SETTINGS_FIELDS, settings, known + OTHERS);
    if ((settings->window_width == 0) != (settings->window_height == 0)) {
        diag_error(file->diag, (Place){file->file, 0},
                   "the window has only one side; give both \"window_width\" and "
                   "\"window_height\", or make both 0");
        settings->window_width = settings->window_height = 0;
    }
    read_language(file, &settings->language);
    read_assists(file, &settings->assists);
    for (Device device = 0; device < DEVICE_COUNT; device++)
        read_bindings(file, device, &settings->bindings);
    if (!json_object_get(file->object, "pad_by_label"))
        settings->bindings.pad_by_label = has_chosen_by_label(file, &settings->bindings);
    json_check_keys(file, known);
}

static void remember(Store *store, const Settings *settings)
{
    if (!store->settings)
        store->settings = ARENA_NEW(&store->arena, Settings, 1);
    if (store->settings)
        *store->settings = *settings;
}

Settings settings_load(Store *store)
{
    Settings settings = settings_default();
    Diagnostics faults = {0};
    Arena scratch = {0};
    JsonObject file = {&faults, store_path(store, &scratch, FILE_NAME), NULL, NULL};

    if (store_load(store, &FORMAT, FILE_NAME, &file.object) == STORE_FOUND)
        read_settings(&file, &settings);
    if (bindings_first(&settings.bindings, DEVICE_PAD, ACTION_THROW) == CONTROL_NONE)
        store_notify(store, TR_MARK("Throw has no controller button yet: see Options, Controls"),
                     NULL);
    if (faults.errors > 0)
        store_notify(store,
                     TR_MARK("Some settings were not understood, and are back at their defaults"),
                     NULL);
    store_relay(store, &faults);
    json_decref(file.object);
    arena_free(&scratch);
    remember(store, &settings);
    return settings;
}

/* Writing -------------------------------------------------------------------------------------- */

static json_t *write_fields(const Field *fields, const void *from)
{
    json_t *object = json_object();

    for (const Field *field = fields; field->key; field++) {
        const void *place = (const char *)from + field->offset;

        object = store_with(object, field->key,
                            field->most == 0 ? json_boolean(*(const bool *)place)
                                             : json_integer(*(const int32_t *)place));
    }
    return object;
}

static json_t *write_bindings(const Bindings *bindings, Device device)
{
    json_t *object = json_object();

    _Static_assert(BINDING_SLOTS == 3, "the list below names each slot");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Control *slots = bindings->slots[device][action];
        const ControlText names[] = {control_name(slots[0]), control_name(slots[1]),
                                     control_name(slots[2])};

        if (bindings_first(bindings, device, action) != CONTROL_NONE)
            object = store_with(object, action_name(action),
                                json_pack("[sss]", names[0].text, names[1].text, names[2].text));
    }
    return object;
}

static json_t *write_settings(const Settings *settings)
{
    json_t *file = write_fields(SETTINGS_FIELDS, settings);

    file = store_with(file, "language", json_string(settings->language.text));
    file = store_with(file, "assists", write_fields(ASSIST_FIELDS, &settings->assists));
    for (Device device = 0; device < DEVICE_COUNT; device++)
        file = store_with(file, DEVICE_KEYS[device], write_bindings(&settings->bindings, device));
    return file;
}

/* Merging with what another copy of the game has saved ----------------------------------------- */

/* Gives `ours` the stored value of each member that this copy has not changed since `before`. A
 * device's controls go as one, so that no control ends up with two actions. */
static bool keep_theirs(json_t *ours, const json_t *before, const json_t *stored)
{
    for (void *at = json_object_iter(ours); at; at = json_object_iter_next(ours, at)) {
        const char *key = json_object_iter_key(at);
        json_t *theirs = json_object_get(stored, key);

        if (theirs && json_equal(json_object_iter_value(at), json_object_get(before, key)) &&
            json_object_iter_set(ours, at, theirs) != 0)
            return false;
    }
    return ours && before && stored;
}

/* NULL if memory runs out. */
static json_t *merge(const Settings *settings, const Settings *known, const Settings *theirs)
{
    json_t *ours = write_settings(settings);
    json_t *before = write_settings(known);
    json_t *stored = write_settings(theirs);
    const bool is_merged =
        keep_theirs(ours, before, stored) &&
        (json_object_get(ours, "assists") == json_object_get(stored, "assists") ||
         keep_theirs(json_object_get(ours, "assists"), json_object_get(before, "assists"),
                     json_object_get(stored, "assists")));

    if (!is_merged)
        json_decref(ours);
    json_decref(before);
    json_decref(stored);
    return is_merged ? ours : NULL;
}

static bool write_changes(Store *store, StoreChange *change)
{
    const Settings *settings = change->data;
    const Settings known = store->settings ? *store->settings : settings_default();
    Settings theirs = known;
    JsonObject file = {&(Diagnostics){0}, FILE_NAME, NULL, NULL};
    const int32_t damage_count = store->damage_count;
    const StoreState state = store_load(store, &FORMAT, FILE_NAME, &file.object);

    if (state == STORE_FOUND && store->damage_count == damage_count)
        read_settings(&file, &theirs);
    json_decref(file.object);
    if (state == STORE_NEWER || state == STORE_UNREADABLE ||
        !store_save(store, &FORMAT, FILE_NAME, merge(settings, &known, &theirs)))
        return false;
    remember(store, settings);
    return true;
}

bool settings_save(const Settings *settings, Store *store)
{
    StoreChange *change = store_begin_change(store, FILE_NAME, FORMAT.failure, write_changes);

    if (change && !change->data)
        change->data = ARENA_NEW(&change->arena, Settings, 1);
    if (!change || !change->data)
        return store_notify(store, FORMAT.failure, STORE_NO_MEMORY);
    *(Settings *)change->data = *settings;
    return store_commit(store, change);
}
