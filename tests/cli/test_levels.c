#include "support/program.h"

static void a_name_that_is_not_utf8_is_listed_and_its_id_plays(void **state)
{
    const char *pack = scratch_path("h\xf6hle");
    const char *script = scratch_write("script", "120 right\n");

    scratch_write("h\xf6hle/levels/caf\xe9.txt", "P E\n888\n");

    const Outcome listed = RUN_ROTORFALL("levels", "--mod", pack);
    assert_status(listed, 0);
    assert_contains(listed.out, "{\"id\":\"caf\\\\xE9\",\"name\":\"caf\\\\xE9\"");
    assert_contains(listed.err, "caf\\xE9.txt: warning: the path is not UTF-8");
    assert_contains(RUN_ROTORFALL("simulate", "caf\\xE9", "--mod", pack, "--inputs", script).out,
                    "\"complete\"");
}

int main(void)
{
    return RUN_TESTS(TEST(a_name_that_is_not_utf8_is_listed_and_its_id_plays));
}
