/* All that a leaper plugin needs. It links against nothing: the host's services come as callbacks.
 *
 * A plugin defines leaper_plugin_entry(). Its piece is either a table of moves, declared in
 * start(), or a moves() callback that is asked about one square at a time.
 *
 * Offsets are (rows, columns) as white sees them, so forward is a negative row; the host applies
 * the side and the wrap. Calls that return int32_t return 0 for success unless they say otherwise.
 * The host remembers a failed call, so a plugin need not check each one.
 *
 * The structs only ever grow at their end, and each starts with its size.
 */
#ifndef LEAPER_PLUGIN_H
#define LEAPER_PLUGIN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Rises when the host gains a service. A host loads plugins of its own version and older ones. */
#define LEAPER_PLUGIN_ABI 2

enum { LEAPER_SYMMETRY_NONE, LEAPER_SYMMETRY_MIRROR, LEAPER_SYMMETRY_ROTATE, LEAPER_SYMMETRY_ALL };
enum { LEAPER_HOP_NONE, LEAPER_HOP_CANNON, LEAPER_HOP_GRASSHOPPER };
enum { LEAPER_MAY_MOVE = 1, LEAPER_MAY_CAPTURE = 2, LEAPER_MAY_BOTH = 3 };
enum { LEAPER_REPEAT_UNLIMITED = -1 };

/* The host's services during start(). Neither they nor the strings they return outlive it. */
typedef struct leaper_setup leaper_setup;
struct leaper_setup {
    uint32_t size;

    /* The value of a --param, or NULL. The host refuses parameters that nobody asks for. */
    const char *(*param)(leaper_setup *setup, const char *key);
    /* The same as a number from `least` to `most`. Leaves `*value` alone if it is not given. */
    int32_t (*number_param)(leaper_setup *setup, const char *key, int32_t least, int32_t most,
                            int32_t *value);
    /* Gives the user a message. Returns nonzero, for `return setup->fail(...)`. */
    int32_t (*fail)(leaper_setup *setup, const char *message);

    /* The default board; 10x9 unless set. */
    int32_t (*set_board)(leaper_setup *setup, int32_t rows, int32_t cols);
    /* Makes capture the default goal, in place of reach. */
    int32_t (*prefer_capture)(leaper_setup *setup);
    /* For moves(): the piece is in one of `count` states (at most 65,536), and starts in 0. */
    int32_t (*set_states)(leaper_setup *setup, uint32_t count);

    /* Begins a move of the table. `may` is a LEAPER_MAY value. */
    int32_t (*add_move)(leaper_setup *setup, int32_t rows, int32_t cols, uint32_t symmetry,
                        uint32_t may);
    /* Adds a further part to the latest move, like a rule file's `then`. */
    int32_t (*add_part)(leaper_setup *setup, int32_t rows, int32_t cols);
    /* These two describe the latest part. */
    int32_t (*add_blocking)(leaper_setup *setup, int32_t rows, int32_t cols);
    int32_t (*set_line)(leaper_setup *setup, int32_t repeat, uint32_t hop);

    /* From ABI 2 on. */

    /* Gives the latest move a rule file's `cost`, or if `by_step` is nonzero its `step_cost`. */
    int32_t (*set_cost)(leaper_setup *setup, int32_t cost, uint32_t by_step);
    /* For moves(), in place of set_states(): adds a state with a name. They count from 0. */
    int32_t (*add_state)(leaper_setup *setup, const char *name);
    /* For moves(): searches have costs, and no move costs less than `least`, which is 0 or 1.
     * Routes can be counted only if it is 1. */
    int32_t (*use_costs)(leaper_setup *setup, int32_t least);
};

/* What look() finds. The squares that the piece has left are empty. */
enum {
    LEAPER_SEES_EDGE, /* off the board; never across a joined edge */
    LEAPER_SEES_EMPTY,
    LEAPER_SEES_GAP,
    LEAPER_SEES_WALL,
    LEAPER_SEES_PIECE,
    LEAPER_SEES_TARGET /* the piece to capture; occupied, like any other */
};

/* Where the piece stands, and the host's services during one call of moves(). */
typedef struct leaper_probe leaper_probe;
struct leaper_probe {
    uint32_t size;

    int32_t rows, cols; /* of the board */
    int32_t row, col;   /* of the piece; for black, the board is turned half way round */
    uint32_t state;
    uint32_t may_capture; /* nonzero if the search is to end with a capture */

    /* Returns a LEAPER_SEES value. */
    uint32_t (*look)(leaper_probe *probe, int32_t rows, int32_t cols);
    /* Returns a square's Unicode character, or 0 off the board. */
    uint32_t (*label)(leaper_probe *probe, int32_t rows, int32_t cols);
    /* Offers a move that leaves the piece in `state`. The host drops it if the piece cannot land
     * there. A move off the board or into an unknown state is an error. */
    int32_t (*emit)(leaper_probe *probe, int32_t rows, int32_t cols, uint32_t state, uint32_t may);
    /* Ends the search with a message. Returns nonzero. */
    int32_t (*fail)(leaper_probe *probe, const char *message);

    /* From ABI 2 on. A cost is at most 10^9, and must be 1 unless start() called use_costs(). */

    /* As emit(). The move costs `cost` times the terrain that it lands on. */
    int32_t (*emit_at_cost)(leaper_probe *probe, int32_t rows, int32_t cols, uint32_t state,
                            uint32_t may, int32_t cost);
    /* Offers a change of state in place, for just `cost`. */
    int32_t (*stay)(leaper_probe *probe, uint32_t state, int32_t cost);
};

/* moves() may be called from several threads at once. */
#define LEAPER_PLUGIN_THREAD_SAFE 1U

typedef struct leaper_plugin {
    uint32_t size; /* sizeof(leaper_plugin) */
    uint32_t abi;  /* LEAPER_PLUGIN_ABI */
    const char *name;
    const char *description; /* optional */
    uint32_t flags;

    /* Optional with moves(). Reads the parameters, declares any table, and may leave data of its
     * own in `*self`. If it returns nonzero it must have released that. */
    int32_t (*start)(leaper_setup *setup, void **self);
    /* NULL for a table. Emits the moves from one square, the same each time it is asked. */
    int32_t (*moves)(void *self, leaper_probe *probe);
    /* Optional. Called once if start() returned 0. */
    void (*stop)(void *self);
} leaper_plugin;

#ifdef __GNUC__
__attribute__((visibility("default")))
#endif
const leaper_plugin *
leaper_plugin_entry(void);

#ifdef __cplusplus
}
#endif

#endif
