#include "ui/typeface.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/unicode.h"
#include "ui/font_sheet.h"
#include "ui/glyph_cache.h"
#include "ui/glyph_rim.h"

/* Every GPU takes a texture of 4096 pixels, with room for a rim. A wider word is stretched. */
enum { WIDEST_PICTURE = 4000 };
enum { WIDTH_NOTES = 512 };

/* As shares of a capital's height. */
static const float em = 1 / 0.72F;
static const float rim = 1.0F / 9;

typedef struct WidthNote {
    uint64_t key;
    float width;
} WidthNote;

struct Typeface {
    FontFiles files;
    FontSheet sheet;
    GlyphCache cache;
    WidthNote widths[WIDTH_NOTES]; /* Apart from the cache, which a running clock would fill. */
};

bool typeface_exists(Loader *loader)
{
    static const char *const as_written[] = {"", NULL};

    return loader_find(loader, OWN_FONT_FILE, as_written) ||
           loader_find(loader, FONT_SHEET_FILE, as_written);
}

static bool open_files(Typeface *typeface, Loader *loader, const Roots *beneath)
{
    if (!font_files_open(&typeface->files, loader, beneath))
        return false;
    if (typeface->files.sheet)
        return font_sheet_open(&typeface->sheet, loader, typeface->files.sheet);
    return typeface->files.own || diag_error(loader->diag, (Place){loader->roots.folders[0], 0},
                                             "there is no %s; restore it", OWN_FONT_FILE);
}

Typeface *typeface_open(Loader *loader, const Roots *beneath)
{
    Typeface *typeface = calloc(1, sizeof *typeface);

    if (typeface ? open_files(typeface, loader, beneath)
                 : diag_out_of_memory(loader->diag, (Place){0}))
        return typeface;
    typeface_close(typeface);
    return NULL;
}

void typeface_close(Typeface *typeface)
{
    if (!typeface)
        return;
    glyph_cache_empty(&typeface->cache);
    font_sheet_close(&typeface->sheet);
    font_files_close(&typeface->files);
    free(typeface);
}

/* Pieces -------------------------------------------------------------------------------------- */

/* Finds the end of the word that starts here, or of as much as a face takes at once. */
static void begin_word(const Typeface *typeface, PieceReader *reader, uint32_t first)
{
    const CharacterClass class = unicode_class(first);
    const char *script = unicode_shaped_script(first);
    Span word = {reader->rest.start, reader->rest.start};

    for (const char *next = word.end; next < reader->rest.end; word.end = next) {
        const uint32_t character = unicode_next_cluster(&next);

        if (unicode_class(character) != class || unicode_shaped_script(character) != script ||
            next - word.start > FACE_TEXT_LIMIT)
            break;
    }

    const Face *face = font_files_find(&typeface->files, word);
    reader->word_end = word.end;
    reader->word_face = face != typeface->files.own || script ? face : NULL;
}

static Piece piece_of(const Typeface *typeface, Span cluster)
{
    const FontFiles *files = &typeface->files;
    Span base = {cluster.start, cluster.start};
    const uint32_t first = text_next_character(&base.end);
    const int32_t cell = font_sheet_cell(first);

    if (base.end == cluster.end && cell >= 0 && typeface->sheet.is_painted[cell])
        return (Piece){cluster, first, NULL, cell};

    /* A font may lack an accent, and still have the letter with it. */
    const Face *face = font_files_find(files, cluster);
    face = face ? face : font_files_find(files, base);
    return (Piece){cluster, first, face ? face : files->own, cell >= 0 ? cell : FONT_SHEET_MISSING};
}

/* What is drawn in place of a character, or NULL for itself. */
static const char *substitute(uint32_t character, bool is_mirrored)
{
    static const struct {
        uint32_t character;
        const char *mirrored;
    } brackets[] = {{'(', ")"}, {')', "("}, {'[', "]"},  {']', "["},  {'{', "}"},    {'}', "{"},
                    {'<', ">"}, {'>', "<"}, {0xab, "»"}, {0xbb, "«"}, {0x2039, "›"}, {0x203a, "‹"}};

    for (int32_t i = 0; is_mirrored && i < COUNT_OF(brackets); i++) {
        if (brackets[i].character == character)
            return brackets[i].mirrored;
    }
    if (character == SOFT_HYPHEN)
        return "-";
    return character < ' ' ? " " : NULL;
}

bool typeface_next_piece(const Typeface *typeface, PieceReader *reader, Piece *piece)
{
    while (reader->rest.start < reader->rest.end) {
        Span text = {reader->rest.start, reader->rest.start};
        const uint32_t first = unicode_next_cluster(&text.end);
        const CharacterClass class = unicode_class(first);
        const char *other = substitute(first, reader->is_mirrored);

        if (!reader->word_end && (class == CHARACTER_LETTER || class == CHARACTER_RIGHT_TO_LEFT))
            begin_word(typeface, reader, first);

        const Face *word_face = reader->word_face;
        reader->rest.start = word_face ? reader->word_end : text.end;
        if (reader->word_end && reader->rest.start >= reader->word_end) {
            reader->word_end = NULL;
            reader->word_face = NULL;
        }
        if (class == CHARACTER_INVISIBLE && (first != SOFT_HYPHEN || text.end < reader->rest.end))
            continue;
        if (word_face)
            *piece = (Piece){{text.start, reader->rest.start}, first, .face = word_face};
        else
            *piece = piece_of(typeface, other ? (Span){other, other + strlen(other)} : text);
        return true;
    }
    return false;
}

/* Measuring and drawing ----------------------------------------------------------------------- */

static uint64_t key_of(const Piece *piece, const float *figures, size_t size)
{
    const uint64_t text = hash_bytes(hash_add(HASH_START, (intptr_t)piece->face), piece->text.start,
                                     (size_t)(piece->text.end - piece->text.start));

    return hash_bytes(hash_add(text, -(int64_t)size), figures, size);
}

float typeface_advance(Typeface *typeface, const Piece *piece, float height)
{
    const uint64_t key = key_of(piece, &height, sizeof height);
    const Glyph *known = glyph_cache_find(&typeface->cache, key);

    if (known)
        return known->advance;

    const float advance = piece->face ? face_width(piece->face, piece->text) * em * height
                                      : font_sheet_advance(&typeface->sheet, piece->cell, height);
    return glyph_cache_add(&typeface->cache, (Glyph){key, .advance = advance})->advance;
}

float *typeface_width_note(Typeface *typeface, Span text, float height)
{
    const uint64_t key = key_of(&(Piece){.text = text}, &height, sizeof height);
    WidthNote *note = &typeface->widths[key % WIDTH_NOTES];

    if (note->key != key)
        *note = (WidthNote){key, -1};
    return &note->width;
}

/* Whether it is one character, with no accent of its own. */
static bool is_plain(const Piece *piece)
{
    const char *end = piece->text.start;

    text_next_character(&end);
    return end == piece->text.end;
}

float typeface_kerning(const Piece *before, const Piece *piece, float height)
{
    return piece->face && piece->face == before->face && is_plain(before) && is_plain(piece)
               ? face_kerning(piece->face, before->first, piece->first) * em * height
               : 0;
}

/* Small letters are rendered finely, so that they can start at a fraction of a pixel. */
static int32_t samples_for(float real_height)
{
    if (real_height < 16)
        return 3;
    return real_height < 32 ? 2 : 1;
}

/* `size` is a capital's height in real pixels, across and down. */
static Pixels render(const Piece *piece, SDL_FPoint size, int32_t phase, Rect *rect)
{
    const int32_t samples = samples_for(size.y);
    const float shrink =
        fmaxf(1, face_width(piece->face, piece->text) * em * size.x / WIDEST_PICTURE);
    const SDL_FPoint fine = {size.x * (float)samples / shrink, size.y * (float)samples / shrink};
    Sampled letters = {.pen_x = -phase, .samples = samples, .rim = fine.x * rim};
    Pixels pixels = {0};

    if (face_render(piece->face, piece->text, fine.x * em, fine.y * em, &letters.pixels,
                    &letters.pen_y) &&
        glyph_add_rim(&letters, &pixels, rect))
        *rect =
            (Rect){(int32_t)((float)rect->x * shrink), (int32_t)((float)rect->y * shrink),
                   (int32_t)((float)rect->width * shrink), (int32_t)((float)rect->height * shrink)};
    free(letters.pixels.colors);
    return pixels;
}

static Rect real_rect(Area area, float across, float down)
{
    return (Rect){(int32_t)lroundf(area.x * across), (int32_t)lroundf(area.y * down),
                  (int32_t)lroundf(area.width * across), (int32_t)lroundf(area.height * down)};
}

/* One that cannot be made is kept as a blank, so that it is not tried in every frame. */
static const Glyph *picture_of(Typeface *typeface, const Piece *piece, const Pen *pen,
                               int32_t phase)
{
    const SDL_FPoint scale = {pen->size.x * pen->canvas->scale, pen->size.y * pen->canvas->scale};
    const float figures[] = {pen->height, scale.x, scale.y, (float)phase};
    Glyph glyph = {.key = key_of(piece, figures, sizeof figures)};
    const Glyph *known = glyph_cache_find(&typeface->cache, glyph.key);
    Pixels pixels;

    if (known)
        return known;
    if (piece->face) {
        pixels = render(piece, (SDL_FPoint){pen->height * scale.x, pen->height * scale.y}, phase,
                        &glyph.rect);
    } else {
        const Cutout cutout = font_sheet_cut(&typeface->sheet, piece->cell, pen->height,
                                             (Detail){pen->canvas, scale.y});
        pixels = cutout.pixels;
        glyph.rect = real_rect(cutout.area, scale.x, scale.y);
    }
    if (!pixels.colors || !texture_make(&glyph.texture, pen->canvas->renderer, &pixels))
        glyph.rect = (Rect){0};
    free(pixels.colors);
    return glyph_cache_add(&typeface->cache, glyph);
}

void typeface_draw(Typeface *typeface, const Piece *piece, const Pen *pen, float x)
{
    const Canvas *canvas = pen->canvas;
    const float across = pen->size.x * pen->zoom * canvas->scale;
    const float margin = 2 * pen->height * pen->zoom * canvas->scale;
    const float left = (float)pen->start.x + x * across;
    const float right = left + typeface_advance(typeface, piece, pen->height) * across;

    /* What is off the canvas takes no room in the cache. */
    if (right < -margin || left > canvas->width * canvas->scale + margin ||
        (float)pen->start.y < -margin ||
        (float)pen->start.y > canvas->height * canvas->scale + margin)
        return;

    const float samples =
        piece->face ? (float)samples_for(pen->height * pen->size.y * canvas->scale) : 1;
    const float fine = roundf(left * samples);
    const float whole = floorf(fine / samples);
    const Glyph *glyph = picture_of(typeface, piece, pen, (int32_t)(fine - whole * samples));
    const Rect rect = glyph->rect;
    Placement placement = {.rect = real_rect((Area){(float)rect.x, (float)rect.y, (float)rect.width,
                                                    (float)rect.height},
                                             pen->zoom, pen->zoom)};

    placement.rect.x += (int32_t)whole;
    placement.rect.y += pen->start.y;
    if (rect.width > 0)
        canvas_draw_texture(canvas, &glyph->texture, &placement, (ColorMod){.tint = pen->color});
}
