/* `check` warns of text that no font can show. */
#include "support/pack.h"
#include "support/program.h"

#define SIGN(text)                                                             \
    START_AND_EXIT "<object id='7' type='sign' x='140' y='160'><properties>\n" \
                   "<property name='text' value='" text "'/></properties></object>"

static Outcome check_pack(void)
{
    const Outcome outcome = RUN_ROTORFALL("check", scratch_folder());

    assert_status(outcome, 0);
    return outcome;
}

static void the_games_own_letters_need_no_warning(void **state)
{
    pack_map("levels/a.tmx", SIGN("Zażółć – “hi” …&#10;e\u0301\u200b\u00ad"),
             "<property name='name' value='Остров'/>");
    assert_string_equal(check_pack().err, "");
}

static void each_text_is_named_with_its_characters(void **state)
{
    pack_map("levels/a.tmx", SIGN("日日本"), "<property name='name' value='αβγδεζ'/>");
    pack_picture("story/a.bmp", 8, 8);
    pack_write("campaign.json", "{'levels': [{'id': 'a', 'name': '語', 'path': 'levels/a.tmx',"
                                " 'story': [{'image': 'story/a.bmp', 'caption': '話'}]}]}");
    pack_write("pack.json", "{'title': '題', 'author': '者', 'version': '版', 'credits': ['謝']}");
    pack_write("languages/ja.po", "msgid 'a'\nmsgstr 'b'\n\nmsgid 'c'\nmsgstr '訳'\n");

    const char *said = check_pack().err;
    assert_contains(said, "warning: no font has \"日\" (U+65E5), \"本\" (U+672C) in the text of "
                          "object 7");
    assert_contains(said, "\"δ\" (U+03B4) and more in the level's name");
    assert_contains(said, "ja.po:4: warning: no font has \"訳\"");
    assert_contains(said, "campaign.json: warning: no font has \"語\"");
    assert_contains(said, "\"話\" (U+8A71) in caption 1 of a story of level \"a\"");
    assert_contains(said, "pack.json: warning: no font has \"題\" (U+984C) in \"title\"");
    assert_contains(said, "(U+8005) in \"author\"");
    assert_contains(said, "(U+7248) in \"version\"");
    assert_contains(said, "(U+8B1D) in \"credits\"");
}

static void a_bosss_words_are_checked(void **state)
{
    pack_write("kinds/baron.json", "{'base': 'giant', 'boss': {'name': '男', 'taunt': '来'}}");
    pack_write("levels/a.txt",
               "! moves: flight\n! b = baron\n P              b   \n88888888888888888888\n");

    const char *said = check_pack().err;
    assert_contains(said, "baron.json");
    assert_contains(said, "(U+7537) in the boss's name");
    assert_contains(said, "(U+6765) in the boss's taunt");
}

static void a_packs_font_answers_for_what_it_has(void **state)
{
    pack_map("levels/a.tmx", SIGN("日本語"), "");
    scratch_copy("tests/ui/fixtures/tiny.ttf", "tiny.ttf");
    pack_write("pack.json", "{'font': 'tiny.ttf'}");

    const Outcome outcome = check_pack();
    assert_contains(outcome.err, "no font has \"語\" (U+8A9E) in");
    assert_contains(outcome.out, "1 font: 0 errors, 1 warning");
}

static void a_bad_font_is_one_warning(void **state)
{
    pack_write("pack.json", "{'font': 'a.ttf'}");
    assert_contains(check_pack().err, "pack.json: warning: cannot find \"a.ttf\"");
    scratch_write("a.ttf", "text");

    const Outcome outcome = check_pack();
    assert_contains(outcome.err, "a.ttf: warning: this is not a TrueType");
    assert_contains(outcome.out, "0 errors, 1 warning");
}

int main(void)
{
    return RUN_TESTS(TEST(the_games_own_letters_need_no_warning),
                     TEST(each_text_is_named_with_its_characters), TEST(a_bosss_words_are_checked),
                     TEST(a_packs_font_answers_for_what_it_has), TEST(a_bad_font_is_one_warning));
}
