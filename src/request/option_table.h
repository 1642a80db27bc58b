/* The one table of commands and options. Parsing and help read it, completion reads the help, and
 * a test holds the manual to it. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

#include <stdint.h>

typedef enum command_id {
    SOLVE,
    BAEKJOON,
    MAP,
    WALKS,
    MOVES,
    ANALYZE,
    BOARD,
    SHOW,
    LIST,
    COMMAND_COUNT
} command_id;

typedef struct command_entry {
    const char *name, *usage, *summary, *example;
    const char *formats; /* separated by '|' */
} command_entry;

typedef enum option_id {
    OPT_RULE,
    OPT_BETZA,
    OPT_PARAM,
    OPT_SIDE,
    OPT_BOARD,
    OPT_FEN,
    OPT_GAME,
    OPT_EMPTY,
    OPT_TERRAIN,
    OPT_SKIP,
    OPT_BLOCK,
    OPT_GAP,
    OPT_WRAP,
    OPT_FROM,
    OPT_TO,
    OPT_GOAL,
    OPT_STATE,
    OPT_END_STATE,
    OPT_MAX_MOVES,
    OPT_MAX_COST,
    OPT_EXACTLY,
    OPT_COUNTED,
    OPT_COLLECT,
    OPT_IN_ORDER,
    OPT_CAPTURES,
    OPT_GUARD,
    OPT_SAFE,
    OPT_PATH,
    OPT_COUNT,
    OPT_MODULO,
    OPT_ALL_PATHS,
    OPT_SUMMARY,
    OPT_ORIGIN,
    OPT_NOTATION,
    OPT_DRAW,
    OPT_PUZZLE,
    OPT_COLOR,
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_THREADS,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} option_id;

typedef struct option_entry {
    const char *name;
    const char *value; /* NULL, a placeholder, "[=N]" if optional, or words separated by '|' */
    uint32_t commands; /* one bit for each that takes it */
    const char *help;
} option_entry;

extern const command_entry command_table[COMMAND_COUNT];
extern const option_entry option_table[OPTION_COUNT];

/* The title of the group that begins with this option, or NULL. */
const char *group_title(option_id option);

/* The option's `value`, which for --format depends on the command. */
const char *value_form(option_id option, command_id command);

#endif
