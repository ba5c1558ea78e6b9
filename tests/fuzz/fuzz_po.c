/* A translation. Whatever is taken from it is UTF-8, and can be filled in and quoted again. */
#include <string.h>

#include "content/language/catalog.h"
#include "content/language/pseudo.h"
#include "content/parse/po.h"
#include "fuzz/fuzz.h"

static void require_round_trip(const char *text)
{
    char *entry =
        arena_format(fuzz_arena(), "msgid \"a\"\nmsgstr %s", po_quote(fuzz_arena(), text));
    const PoFile file =
        po_load(fuzz_loader(), fuzz_arena(), fuzz_write("again.po", (Bytes){entry, strlen(entry)}));

    REQUIRE(strstr(text, "charset=") ||
            (file.count == 1 && text_equal(file.entries[0].text, text)));
}

void fuzz_one(Bytes input)
{
    Table translations = {0};

    catalog_load_file(fuzz_loader(), fuzz_write("xx.po", input), &translations);
    language_code(arena_text(fuzz_arena(), input.data, input.size));
    for (size_t i = 0; i < translations.capacity; i++) {
        const char *text = translations.entries[i].value;

        if (!text)
            continue;

        const char *filled = TR_FORMAT(text, text, "ż");
        REQUIRE(text_valid_size(filled, strlen(filled)) == strlen(filled));
        REQUIRE(pseudo_translate(fuzz_arena(), text));
        require_round_trip(text);
    }
}
