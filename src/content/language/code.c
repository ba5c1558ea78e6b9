#include "content/language/code.h"

#include <string.h>

#include "base/text.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LETTERS_AND_DIGITS LETTERS "0123456789"

enum { SCRIPT_LENGTH = 4, PART_LIMIT = 10 };

/* Appends a part, with its first `capitals` letters in upper case and the rest in lower. */
static bool add_part(LanguageCode *code, const char *before, const char *part, size_t length,
                     size_t capitals)
{
    char *out = code->text + strlen(code->text);

    if (length < 2 || length > PART_LIMIT || out + length + 2 > code->text + sizeof code->text)
        return false;
    if (*before)
        *out++ = *before;
    for (size_t i = 0; i < length; i++)
        out[i] = (char)(part[i] <= '9' ? part[i] : i < capitals ? part[i] & ~0x20 : part[i] | 0x20);
    return true;
}

LanguageCode language_code(const char *text)
{
    LanguageCode code = {0};
    size_t length = strspn(text, LETTERS);
    bool is_good =
        add_part(&code, "", text, length, 0) && (length <= 3 || text_equal(code.text, PSEUDO_CODE));

    for (text += length; is_good && (*text == '_' || *text == '-'); text += length) {
        length = strspn(++text, LETTERS_AND_DIGITS);
        is_good = length <= SCRIPT_LENGTH &&
                  add_part(&code, "_", text, length, length == SCRIPT_LENGTH ? 1 : length);
    }
    if (*text == '.')
        text += strcspn(text, "@:");
    if (is_good && *text == '@') {
        length = strspn(++text, LETTERS);
        is_good = add_part(&code, "@", text, length, 0);
        text += length;
    }
    return is_good && (!*text || *text == ':') ? code : (LanguageCode){0};
}

static bool starts_alike(const char *a, const char *b, const char *ends)
{
    const size_t length = strcspn(a, ends);

    return length == strcspn(b, ends) && strncmp(a, b, length) == 0;
}

/* "" for the language's usual script. Chinese gives its script by the region. */
static const char *script_of(const char *code)
{
    if (strstr(code, "@latin") || strstr(code, "_Latn"))
        return "Latin";
    if (starts_alike(code, "zh", "_@") && !strstr(code, "_Hans") &&
        (strstr(code, "_Hant") || strstr(code, "_TW") || strstr(code, "_HK") ||
         strstr(code, "_MO")))
        return "traditional";
    return "";
}

int32_t language_fit(LanguageCode offered, LanguageCode wanted)
{
    enum { LANGUAGE = 1, NO_REGION = 1, REGION = 2, EXACT = 1, SCRIPT = 8 };

    if (!*offered.text || !starts_alike(offered.text, wanted.text, "_@"))
        return 0;
    return LANGUAGE + NO_REGION * !strchr(offered.text, '_') +
           REGION * starts_alike(offered.text, wanted.text, "@") +
           EXACT * text_equal(offered.text, wanted.text) +
           SCRIPT * text_equal(script_of(offered.text), script_of(wanted.text));
}

bool language_underlies(LanguageCode general, LanguageCode specific)
{
    return !strpbrk(general.text, "_@") && strpbrk(specific.text, "_@") &&
           starts_alike(general.text, specific.text, "_@") && !*script_of(specific.text);
}
