#include "suites.h"

const named_suite suites[] = {
    {"board", board_tests},
    {"queries", queries_tests},
    {"request", request_tests},
    {"rule", rule_tests},
    {"betza", betza_tests},
    {"xbetza", xbetza_tests},
    {"catalogue", catalogue_tests},
#ifdef WITH_PLUGINS
    {"plugin", plugin_tests},
#endif
    {"baekjoon", baekjoon_tests},
    {"search", search_tests},
    {"count", count_tests},
    {"analysis", analysis_tests},
    {"tours", tours_tests},
    {"infinite", infinite_tests},
    {"arrange", arrange_tests},
    {"subgoals", subgoals_tests},
    {"memory_limit", memory_limit_tests},
    {"positions", positions_tests},
    {"games", games_tests},
    {"property", property_tests},
    {"questions", questions_tests},
    {"engines", engines_tests},
    {"costs", costs_tests},
    {"fuzz", fuzz_tests},
    {NULL, NULL},
};
