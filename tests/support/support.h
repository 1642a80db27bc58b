/* Short ways for tests to make things. Each fails the test if the library refuses. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "leaper.h"
#include "leaper_plugin.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A passing assertion of Check's costs microseconds, which exhaustive loops cannot afford. */
#define EXPECT(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg(__VA_ARGS__);                                                             \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define SUCCEEDS(call, error) EXPECT((call) == LEAPER_OK, "%s", (error).message)
#define MENTIONS(error, words)                                                                     \
    ck_assert_msg(strstr(described(&(error)), words), "'%s' is not in: %s", words,                 \
                  described(&(error)))

/* The message, and then any mend by its name in brackets. Valid until the next call. */
const char *described(const leaper_error *error);

/* Each test program defines this list, and ends it with NULL. */
typedef void suite_filler(TCase *tests);
typedef struct named_suite {
    const char *name;
    suite_filler *fill;
} named_suite;
extern const named_suite suites[];

static inline leaper_square at(int64_t row, int64_t col)
{
    return (leaper_square){row, col};
}

static inline bool same_square(leaper_square a, leaper_square b)
{
    return a.row == b.row && a.col == b.col;
}

/* A loader of the bundled pieces and the test plugins. `params` is like "m=2 n=3". */
leaper_status new_loader(const char *params, leaper_loader **loader, leaper_error *error);
leaper_status try_named(const char *name, const char *params, leaper_piece **piece,
                        leaper_error *error);
leaper_status try_rule(const char *text, size_t size, leaper_piece **piece, leaper_error *error);
leaper_status try_grid(const char *text, size_t size, const char *empty, leaper_board **board,
                       leaper_error *error);

leaper_piece *named_piece(const char *name, const char *params);

typedef struct relay {
    uint32_t states;
    int32_t (*moves)(const void *context, leaper_probe *probe);
    const void *context;
    bool has_costs, has_free_moves;
} relay;

/* A callback plugin. The relay must outlive it. */
leaper_piece *relayed_piece(relay *to);
leaper_piece *rule_piece(const char *text);
leaper_piece *betza_piece(const char *text);
leaper_board *grid_board(const char *text);
/* A size, "infinite", a FEN, or a grid. */
leaper_board *any_board(const char *text);

/* A search that owns its piece and its board. */
typedef struct game {
    leaper_piece *piece;
    leaper_board *board;
    leaper_search *search;
} game;

game game_of(leaper_piece *piece, leaper_board *board);
void game_free(game g);

leaper_square square_named(game g, const char *name);
int64_t distance(game g, leaper_square from, leaper_square to);
leaper_map *map_from(game g, leaper_square from);
void expect_count(game g, leaper_square from, leaper_square to, uint64_t modulus,
                  const char *wanted);

/* The squares one move away, by file and rank in reading order, such as "b3 c2". */
const char *landings(game g, const char *from);

#endif
