/* The memory check, on made-up /proc and /sys trees. */
#include "base/memory_limit.h"

#include "suites.h"

#define TREE(name) SOURCE_DIR "/tests/data/" name

START_TEST(the_tightest_group_above_the_process_binds)
{
    /* The limit, less what is used and is no cache, less 1 MiB that is promised and untouched. */
    ck_assert_uint_eq(lp_memory_available(TREE("cgroup-2")),
                      9000000 - (3000000 - 500000) - 1048576);
    ck_assert_uint_eq(lp_memory_available(TREE("cgroup-1")), 7000000 - 2000000);
    ck_assert_uint_gt(lp_memory_available(TREE("no-such-tree")), UINT64_MAX / 2);
}
END_TEST

void memory_limit_tests(TCase *tests)
{
    tcase_add_test(tests, the_tightest_group_above_the_process_binds);
}
