/* Replays the fuzzers' seeds and past finds. A target aborts if anything is wrong. */
#include <glob.h>

#include "../fuzz/targets.h"
#include "suites.h"

static void replay(const char *name, fuzz_target *target)
{
    static char bytes[1 << 16];
    char pattern[1024];
    glob_t found;
    (void)snprintf(pattern, sizeof pattern, "%s/tests/fuzz/inputs/%s/*", SOURCE_DIR, name);
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    int accepted = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "rbe");
        EXPECT(file, "cannot read %s", found.gl_pathv[i]);
        accepted += target(bytes, fread(bytes, 1, sizeof bytes, file));
        (void)fclose(file);
    }
    ck_assert_int_gt(accepted, 0);
    globfree(&found);
}

START_TEST(kept_inputs_still_pass)
{
    replay("rule", fuzz_rule);
    replay("betza", fuzz_betza);
    replay("xbetza", fuzz_xbetza);
    replay("board", fuzz_board);
    replay("fen", fuzz_fen);
    replay("queries", fuzz_queries);
    replay("game", fuzz_game);
}
END_TEST

void fuzz_tests(TCase *tests)
{
    tcase_add_test(tests, kept_inputs_still_pass);
}
