#include "support.h"

int main(void)
{
    enum { SECONDS = 120 }; /* only against a hang; no test depends on its speed */
    SRunner *runner = srunner_create(NULL);
    for (const named_suite *next = suites; next->name; next++) {
        Suite *suite = suite_create(next->name);
        TCase *tests = tcase_create(next->name);
        tcase_set_timeout(tests, SECONDS);
        next->fill(tests);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
