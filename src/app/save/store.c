#include "app/save/store.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/save/store_change.h"
#include "platform/encoding.h"

#define ERROR_MARK ": error: "

enum { FILE_LIMIT = 16 << 20 };

/* A file as it is on the disk now. */
typedef struct Finding {
    const char *name;
    StoreState state; /* STORE_EMPTY if it is damaged. */
    bool damaged;
    Bytes bytes;
    json_t *contents;
} Finding;

/* One load or save. */
typedef struct Job {
    Store *store;
    const StoreFormat *format;
    Arena arena;
    Diagnostics errors;
    Finding file, backup;
} Job;

void store_open(Store *store, Diagnostics *diag, const char *folder)
{
    char *usual = folder ? NULL : SDL_GetPrefPath("", "rotorfall");

    *store = (Store){.diag = diag};
    if (folder || usual)
        store->folder = path_absolute(&store->arena, folder ? folder : usual);
    else
        diag_warning(diag, (Place){0}, "there is no folder to save in: %s; give --data-dir",
                     SDL_GetError());
    SDL_free(usual);
}

void store_close(Store *store)
{
    while (store->changes) {
        StoreChange *change = store->changes;

        store->changes = change->next;
        arena_free(&change->arena);
        free(change);
    }
    arena_free(&store->arena);
    store->settings = NULL;
    store->folder = NULL;
}

const char *store_path(const Store *store, Arena *arena, const char *name)
{
    return store->folder && name ? path_join(arena, store->folder, name) : NULL;
}

/* Messages ------------------------------------------------------------------------------------- */

bool store_notify(Store *store, const char *what, const char *why)
{
    if (what)
        text_fill(store->notice, sizeof store->notice, why ? "{1}: {2}" : "{1}",
                  (const char *const[]){what, why, NULL});
    return false;
}

const char *store_translate_notice(const Store *store, char out[FILLED_TEXT_SIZE])
{
    const char *whole = tr(store->notice);
    const char *colon = strstr(store->notice, ": ");
    char what[sizeof store->notice];

    if (whole != store->notice || !colon)
        return whole;
    SDL_strlcpy(what, store->notice, (size_t)(colon - store->notice) + 1);
    /* Translators: {1} is what went wrong, such as "Progress not saved", and {2} is why. */
    return text_fill(out, FILLED_TEXT_SIZE, tr("{1}: {2}"),
                     (const char *const[]){tr(what), tr(colon + strlen(": ")), NULL});
}

void store_relay(Store *store, Diagnostics *gathered)
{
    diag_relay_as_warnings(store->diag, gathered);
}

bool store_refuse(Store *store, const StoreFormat *format, const char *name, StoreState state)
{
    const char *why = state == STORE_NEWER ? TR_MARK("the file is from a newer Rotorfall")
                                           : TR_MARK("the file cannot be read");
    Arena scratch = {0};

    diag_warning(store->diag, (Place){store_path(store, &scratch, name), 0},
                 "%s, so it is left as it is; %s, or move the file away", why,
                 state == STORE_NEWER ? "update the game" : "check its permissions and size");
    arena_free(&scratch);
    return store_notify(store, format->refusal, why);
}

bool store_fail(Store *store, const char *failure, Diagnostics *errors)
{
    const char *mark = strstr(errors->text, ERROR_MARK);
    const char *reason =
        mark ? mark + strlen(ERROR_MARK) : TR_MARK("there is no folder to save in");
    char why[sizeof store->notice];

    (void)snprintf(why, sizeof why, "%.*s", (int)strcspn(reason, ";\n"), reason);
    store_notify(store, failure, why);
    store_relay(store, errors);
    return false;
}

/* Looking at files ----------------------------------------------------------------------------- */

/* Takes bytes that are already read, so that a failed read is never mistaken for damage. */
static json_t *parse(Arena *arena, Diagnostics *diag, const char *path, Bytes text)
{
    json_error_t error = {0};

    if (!text_decode(arena, diag, path, &text))
        return NULL;

    json_t *contents = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &error);
    if (!json_is_object(contents))
        diag_error(diag, (Place){path, error.line}, "bad JSON: %s; mend it there",
                   contents ? "the file holds a list, not an object" : error.text);
    return contents;
}

static void judge_contents(Job *job, Finding *finding, const char *path)
{
    Diagnostics faults = {0};

    errno = 0;
    const JsonObject file = {&faults, path, NULL,
                             parse(&job->arena, &faults, path, finding->bytes)};

    if (json_member_integer(&file, "format", 1, 1, INT64_MAX) > job->format->version)
        finding->state = STORE_NEWER;
    else if (faults.errors == 0 && job->format->check)
        job->format->check(&file);
    finding->contents = file.object;
    /* Jansson can report a lack of memory as bad syntax, and the file may well be good. */
    if (faults.errors > 0 && errno == ENOMEM) {
        finding->state = STORE_UNREADABLE;
        return;
    }
    finding->damaged = faults.errors > 0;
    if (!finding->damaged && finding->state != STORE_NEWER)
        finding->state = STORE_FOUND;
    store_relay(job->store, &faults);
}

static Finding inspect(Job *job, const char *name)
{
    const char *path = store_path(job->store, &job->arena, name);
    Finding finding = {.name = name, .state = STORE_EMPTY};

    if (!path || file_stamp(path) == 0)
        return finding;
    if (file_exists(path) && file_read(&job->arena, &job->errors, path, FILE_LIMIT, &finding.bytes))
        judge_contents(job, &finding, path);
    else
        finding.state = STORE_UNREADABLE;
    store_relay(job->store, &job->errors);
    return finding;
}

static void job_begin(Job *job, Store *store, const StoreFormat *format, const char *name)
{
    *job = (Job){.store = store, .format = format};
    job->file = inspect(job, name);
    if (job->file.state == STORE_EMPTY || job->file.state == STORE_FOUND)
        job->backup = inspect(job, arena_format(&job->arena, "%s.bak", name));
}

static void job_end(Job *job)
{
    json_decref(job->file.contents);
    json_decref(job->backup.contents);
    arena_free(&job->arena);
}

/* The file, or its backup if the file is missing or damaged. */
static Finding *latest(Job *job)
{
    return job->file.state == STORE_EMPTY ? &job->backup : &job->file;
}

static bool is_untouchable(const Finding *finding)
{
    return finding->state == STORE_NEWER || finding->state == STORE_UNREADABLE;
}

/* Changing files ------------------------------------------------------------------------------- */

static bool rename_aside(Job *job, const char *name, const char *why)
{
    const char *path = store_path(job->store, &job->arena, name);
    const char *fresh = path;

    for (int32_t number = 1; fresh && file_stamp(fresh) != 0; number++)
        fresh = arena_format(&job->arena, "%s.%s-%d", path, why, number);
    if (!fresh)
        return diag_out_of_memory(&job->errors, (Place){name, 0});
    return fresh == path || file_rename(&job->errors, path, fresh);
}

bool store_set_aside(Store *store, const char *name, const char *why, const char *failure)
{
    Job job = {.store = store};
    const bool done = !store->folder || rename_aside(&job, name, why);

    job_end(&job);
    return done || store_fail(store, failure, &job.errors);
}

static bool clear_damage(Job *job, const Finding *finding)
{
    if (!finding->damaged)
        return true;
    if (!rename_aside(job, finding->name, "damaged"))
        return false;
    diag_warning(job->store->diag, (Place){store_path(job->store, &job->arena, finding->name), 0},
                 "the file is damaged; it is kept with \".damaged\" added to its name");
    return true;
}

static bool put(Job *job, const char *name, Bytes bytes)
{
    const char *path = store_path(job->store, &job->arena, name);
    const char *folder = path ? path_folder(&job->arena, path) : NULL;

    return folder && folder_create(&job->errors, folder) &&
           file_write(&job->errors, path, bytes.data, bytes.size);
}

StoreState store_load(Store *store, const StoreFormat *format, const char *name, json_t **contents)
{
    Job job;

    job_begin(&job, store, format, name);
    const Finding *found = latest(&job);
    const StoreState state = found->state;

    *contents = state == STORE_FOUND ? json_incref(found->contents) : NULL;
    store->damage_count += job.file.damaged;
    if (clear_damage(&job, &job.file) && job.file.damaged && state == STORE_FOUND)
        put(&job, name, found->bytes);
    clear_damage(&job, &job.backup);
    store_relay(store, &job.errors);

    if (is_untouchable(found))
        store_refuse(store, format, found->name, state);
    else if (job.file.damaged || found->damaged)
        store_notify(store, format->damage,
                     state == STORE_FOUND ? TR_MARK("its backup is in use")
                                          : TR_MARK("it has no backup"));
    job_end(&job);
    return state;
}

json_t *store_with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

/* Jansson keeps members in the order that they were set, and "format" should come first. */
static bool encode(Job *job, json_t *contents, Bytes *bytes)
{
    json_t *whole = json_pack("{si}", "format", job->format->version);
    char *text =
        json_object_update(whole, contents) == 0 ? json_dumps(whole, JSON_INDENT(2)) : NULL;

    bytes->data = text ? arena_format(&job->arena, "%s\n", text) : NULL;
    bytes->size = bytes->data ? strlen(bytes->data) : 0;
    free(text);
    json_decref(whole);
    if (bytes->size > FILE_LIMIT)
        return diag_error(&job->errors, (Place){job->file.name, 0},
                          "the file would pass the limit of %d MiB; finish some levels under way",
                          FILE_LIMIT >> 20);
    return bytes->data || diag_out_of_memory(&job->errors, (Place){job->file.name, 0});
}

static bool replace(Job *job, Bytes bytes)
{
    const Finding *old = &job->file;

    /* An unchanged file is not saved, so that the backup keeps the older contents. */
    if (old->state == STORE_FOUND && text_equal(old->bytes.data, bytes.data))
        return true;
    if (!clear_damage(job, old) || !clear_damage(job, &job->backup))
        return false;
    if (old->state == STORE_FOUND && !is_untouchable(&job->backup) &&
        !put(job, job->backup.name, old->bytes))
        return false;
    return put(job, old->name, bytes);
}

bool store_save(Store *store, const StoreFormat *format, const char *name, json_t *contents)
{
    Job job;
    Bytes bytes;

    /* Reads the files again, because another copy of the game may have written them since. */
    job_begin(&job, store, format, name);
    const Finding *found = latest(&job);
    const bool saved = is_untouchable(found)
                           ? store_refuse(store, format, found->name, found->state)
                           : (encode(&job, contents, &bytes) && replace(&job, bytes)) ||
                                 store_fail(store, format->failure, &job.errors);

    json_decref(contents);
    job_end(&job);
    return saved;
}
