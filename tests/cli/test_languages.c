/* `pot`, `check` of translations, and --language. */
#include <string.h>

#include "support/pack.h"
#include "support/program.h"

#define SIGN                                                 \
    "<object id='3' type='sign' x='60' y='160'><properties>" \
    "<property name='text' value='Press {jump}&#10;&quot;now&quot;'/></properties></object>"
#define SIGN_ID "msgid \"Press {jump}\\n\\\"now\\\"\"\n"

static const char *write_pack(void)
{
    pack_map("pack/levels/cave.tmx", START_AND_EXIT SIGN, "<property name='name' value='Cave'/>");
    pack_picture("pack/end.bmp", 8, 8);
    pack_write("pack/pack.json", "{'title': 'Deep Down'}");
    pack_write("pack/campaign.json", "{'levels': [{'id': 'cave', 'path': 'levels/cave.tmx',"
                                     "'ending': [{'image': 'end.bmp', 'caption': '100% done'}]}]}");
    return scratch_path("pack");
}

static void a_template_has_the_packs_text_and_not_the_games(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("pot", write_pack());

    assert_status(outcome, 0);
    assert_contains(outcome.out, "#. A sign in level cave.\n" SIGN_ID "msgstr \"\"\n");
    assert_contains(outcome.out, "msgid \"Cave\"\n");
    assert_contains(outcome.out, "msgid \"Deep Down\"\n");
    assert_contains(outcome.out, "msgid \"100% done\"\n");
    assert_lacks(outcome.out, "First Light");

    scratch_write("pack/languages/qq.po", outcome.out);
    assert_contains(RUN_ROTORFALL("check", scratch_path("pack")).out, " 1 translation,");
    assert_string_equal(RUN_ROTORFALL("check", scratch_path("pack/languages/qq.po")).err, "");
}

static void a_broken_pack_gets_no_template(void **state)
{
    scratch_write("pack/levels/oops.tmx", "<map>\n<");
    assert_status(RUN_ROTORFALL("pot", scratch_path("pack"), "-o", scratch_path("a.pot")), 1);
    assert_false(file_exists(scratch_path("a.pot")));
    assert_status(RUN_ROTORFALL("pot", scratch_path("none")), 1);
}

static void check_reads_translations_and_finds_stray_ones(void **state)
{
    scratch_write("pack/languages/qq.po", "\n" SIGN_ID "msgstr \"Skacz\"\n");
    scratch_write("pack/languages/polish.po", "");
    scratch_write("pack/qq.po", "");

    const Outcome outcome = RUN_ROTORFALL("check", write_pack());
    assert_status(outcome, 1);
    assert_contains(outcome.err, "languages/qq.po:2: error: the translation lacks {jump}");
    assert_contains(outcome.err, "polish.po: warning: this translation is never read");
    assert_contains(outcome.err, "pack/qq.po: warning: this translation is never read");
}

static Outcome shoot(const char *language, const char *picture)
{
    return RUN_ROTORFALL("simulate", "cave", "--mod", write_pack(), "--language", language,
                         "--inputs", scratch_write("wait", "40\n"), "--screenshot",
                         scratch_path(picture));
}

static void a_language_changes_the_picture_and_not_the_state(void **state)
{
    scratch_write("pack/languages/qq.po", SIGN_ID "msgstr \"Skacz {jump}\"\n");

    const Outcome translated = shoot("qq_BR", "qq.png");
    assert_status(translated, 0);
    assert_contains(translated.out, "\"hash\"");
    assert_string_equal(translated.out, shoot("en", "en.png").out);
    assert_status(
        program_run((Launch){"cmp", WORDS("qq.png", "en.png"), .folder = scratch_folder()}), 1);
}

static void an_unknown_language_is_refused_with_a_list(void **state)
{
    scratch_write("pack/languages/qq.po", "");

    const Outcome outcome = shoot("xx", "xx.png");
    assert_status(outcome, 2);
    assert_contains(outcome.err, "there is no language \"xx\"; --language takes ");
    assert_contains(outcome.err, " en, ");
    assert_contains(outcome.err, " qq, ");
}

int main(void)
{
    return RUN_TESTS(TEST(a_template_has_the_packs_text_and_not_the_games),
                     TEST(a_broken_pack_gets_no_template),
                     TEST(check_reads_translations_and_finds_stray_ones),
                     TEST(a_language_changes_the_picture_and_not_the_state),
                     TEST(an_unknown_language_is_refused_with_a_list));
}
