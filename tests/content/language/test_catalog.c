#include <string.h>

#include "content/language/catalog.h"
#include "content/language/pseudo.h"
#include "content/parse/po.h"
#include "support/pack.h"

#define GOOD "\nmsgid 'Last'\nmsgstr 'Ostatni'\n"

typedef struct Loaded {
    Table table;
    Diagnostics *diag;
} Loaded;

/* Reads text in which ' stands for ". */
static Loaded load(const char *text)
{
    Loader *loader = pack_loader();
    Loaded loaded = {.diag = loader->diag};

    catalog_load_file(loader, pack_write("xx.po", text), &loaded.table);
    return loaded;
}

static const char *found(Table table, const char *key)
{
    const TableEntry *entry = table_find(&table, key);

    return entry ? entry->value : "(none)";
}

static void a_file_reads_as_editors_save_it(void **state)
{
    const Loaded loaded = load("\xef\xbb\xbf# A comment\r\n#, fuzzy\r\nmsgid ''\r\nmsgstr ''\r\n"
                               "'Content-Type: text/plain; charset=utf-8\\n'\r\n"
                               "msgid ''\r\n'Two '  'lines'\r\nmsgstr ''\r\n  'Dwie\\n'\r\n"
                               "'\\'linie\\'\\t\\\\ \\305\\xbc' \r\n\r\n"
                               "#, fuzzy\r\n#~ msgid 'Old'\r\n#~ msgstr 'Stary'\r\n\r\n"
                               "#: a.c\r\n#| msgid 'Bak'\r\nmsgctxt 'key'\r\nmsgid 'Back'\r\n"
                               "msgstr 'Cofnij'\r\n\r\nmsgid 'Empty'\r\nmsgstr ''\r\n"
                               "msgid '{1} of {2} {jump}'\r\nmsgstr'{jump} {2} %n {1}'");

    assert_no_messages(loaded.diag);
    assert_int_equal(loaded.table.count, 3);
    assert_string_equal(found(loaded.table, "Two lines"), "Dwie\n\"linie\"\t\\ ż");
    assert_string_equal(found(loaded.table, "key" CONTEXT_END "Back"), "Cofnij");
    assert_string_equal(found(loaded.table, "{1} of {2} {jump}"), "{jump} {2} %n {1}");
}

static void a_faulty_entry_is_named_and_the_next_is_read(void **state)
{
    static const char *const cases[][2] = {
        {"msgid 'a'\nmsgstr 'b", "xx.po:2: error: the closing quote is missing"},
        {"msgid 'a'\nmsgstr 'say 'b''", "xx.po:2: error: there is text outside the quotes"},
        {"msgid 'a'\nmsgstr b", "xx.po:2: error: there is text outside the quotes"},
        {"msgid 'a'\nmsgstr '\\q'", "xx.po:2: error: this escape is unknown"},
        {"msgid 'a'\nmsgstr '\\0'", "xx.po:2: error: this escape is unknown"},
        {"msgid 'a'\nmsgstr '\\351'", "xx.po:1: error: the escapes in this entry are not UTF-8"},
        {"\nmsgid 'a'", "xx.po:2: error: this entry is cut short"},
        {"msgstr 'a'", "xx.po:1: error: this line is out of place"},
        {"msgid 'a'\nmsgstr 'b'\nmsgstr 'c'", "xx.po:3: error: this line is out of place"},
        {"<<<<<<< ours\n'a'", "xx.po:1: error: this line is not understood"},
        {"msgid 'Slot {1}'\nmsgstr 'Zapis'", "xx.po:1: error: the translation lacks {1};"},
        {"msgid '{jump}'\nmsgstr '{skok}'", "xx.po:1: error: the translation lacks {jump};"},
        {"msgid '{1}'\nmsgstr '{1} {2}'", "xx.po:1: error: the translation has {2}, and"},
        {"#, fuzzy, c-format\nmsgid 'a'\nmsgstr 'b'", "xx.po:2: warning: fuzzy entries are not"},
        {"msgid 'a'\nmsgid_plural 'as'\nmsgstr[0] 'b'\nmsgstr[1] 'c'",
         "xx.po:1: warning: an entry with plural forms"},
        {"msgid 'Last'\nmsgstr 'Ostatni'", "xx.po:3: error: this msgid is also on line 1;"},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Loaded loaded = load(test_format("%s" GOOD, cases[i][0]));

        assert_message(loaded.diag, cases[i][1]);
        assert_int_equal(loaded.diag->errors + loaded.diag->warnings, 1);
        assert_int_equal(loaded.table.count, 1);
        assert_string_equal(found(loaded.table, "Last"), "Ostatni");
    }
}

static void another_encoding_is_refused(void **state)
{
    assert_message(load("msgid ''\nmsgstr ''\n'Content-Type: text/plain; charset=ISO-8859-2\\n'\n"
                        "msgid 'a'\nmsgstr '\xb1'")
                       .diag,
                   "xx.po:3: error: the charset is ISO-8859-2; make it UTF-8");
    assert_message(load("msgid 'a'\nmsgstr '\xb1'").diag,
                   "xx.po:2: error: the text has a broken character");
}

static void each_limit_is_stated(void **state)
{
    const char *entry = "msgid '#'\nmsgstr 'a'\n";

    assert_int_equal(load(pack_repeat(entry, PO_ENTRY_LIMIT)).table.count, PO_ENTRY_LIMIT);
    assert_message(load(pack_repeat(entry, PO_ENTRY_LIMIT + 1)).diag,
                   "xx.po:40001: error: the file is over the limit of 20000 entries");
    assert_no_messages(load(test_format("msgid 'a'\nmsgstr '%*s'", PO_TEXT_LIMIT, "")).diag);
    assert_message(load(test_format("msgid 'a'\nmsgstr '%*s'", PO_TEXT_LIMIT + 1, "")).diag,
                   "xx.po:2: error: this text is over the limit of 16 KiB");
    assert_message(load(test_format("%*s", PO_FILE_LIMIT + 1, "")).diag, "4 MiB");
}

static void a_region_adds_to_its_language(void **state)
{
    pack_write("languages/qq.po", "msgid 'a'\nmsgstr 'qq'\nmsgid 'b'\nmsgstr 'qq'");
    pack_write("languages/qq-br.po", "msgid 'a'\nmsgstr 'BR'\nmsgid 'b'\nmsgstr ''");

    const Table table = catalog_load(pack_loader(), language_code("qq_BR"));
    assert_string_equal(found(table, "a"), "BR");
    assert_string_equal(found(table, "b"), "qq");
    assert_string_equal(found(catalog_load(pack_loader(), language_code("qq")), "a"), "qq");
}

static void the_nearest_language_is_chosen(void **state)
{
    LanguageCode codes[] = {{"de"}, {"de_AT"},    {"en"},    {"pt_BR"},
                            {"sr"}, {"sr@latin"}, {"zh_CN"}, {"zh_TW"}};
    static const char *const cases[][2] = {{"de_DE.UTF-8@euro", "de"},
                                           {"DE-at", "de_AT"},
                                           {"pt", "pt_BR"},
                                           {"pt_PT", "pt_BR"},
                                           {"xx::en_GB:de", "en"},
                                           {"sr_RS.UTF-8@latin", "sr@latin"},
                                           {"sr_RS", "sr"},
                                           {"zh_HK", "zh_TW"},
                                           {"zh-Hant", "zh_TW"},
                                           {"zh", "zh_CN"},
                                           {"zh-Hans-HK", "zh_CN"},
                                           {"C.UTF-8", ""},
                                           {"../de", ""},
                                           {"deu", ""},
                                           {"pseudo", "pseudo"}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(catalog_choose((Languages){codes, COUNT_OF(codes)}, cases[i][0]).text,
                            cases[i][1]);
}

static void the_pseudo_language_is_accented_and_longer(void **state)
{
    assert_string_equal(pseudo_translate(test_arena(), "Play again"), "[Pĺááý ááğááîîñ]");
    assert_string_equal(pseudo_translate(test_arena(), "{jump} Fly{1}"), "[{jump} Fĺý{1}øø]");
}

int main(void)
{
    return RUN_TESTS(TEST(a_file_reads_as_editors_save_it),
                     TEST(a_faulty_entry_is_named_and_the_next_is_read),
                     TEST(another_encoding_is_refused), TEST(each_limit_is_stated),
                     TEST(a_region_adds_to_its_language), TEST(the_nearest_language_is_chosen),
                     TEST(the_pseudo_language_is_accented_and_longer));
}
