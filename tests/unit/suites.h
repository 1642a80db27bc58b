#ifndef TEST_SUITES_H
#define TEST_SUITES_H

#include "../support/support.h"

suite_filler analysis_tests, baekjoon_tests, betza_tests, board_tests, catalogue_tests, costs_tests,
    count_tests, engines_tests, fuzz_tests, games_tests, infinite_tests, memory_limit_tests,
    subgoals_tests, arrange_tests, plugin_tests, positions_tests, property_tests, queries_tests,
    questions_tests, request_tests, rule_tests, search_tests, tours_tests, xbetza_tests;

#endif
