/* A piece's states. Each is a named state, a heading, and how often each limited move was made. All
 * that is packed into one number, which is all that a search sees. */
#ifndef LP_STATES_H
#define LP_STATES_H

#include "base/hash_map.h"
#include "base/text.h"

enum { LP_UP, LP_RIGHT, LP_DOWN, LP_LEFT, LP_HEADINGS };

extern const char *const lp_heading_words[];

typedef struct lp_state_space {
    uint32_t named;         /* 1 if the piece has no such states */
    LP_LIST(char *) names;  /* none if they have only numbers */
    lp_hash_map name_index; /* from a name's hash to its number, plus one */
    bool has_heading;
    bool knows_first_move;  /* some move is open only as a route's first */
    LP_LIST(uint32_t) uses; /* the most of each limited move */
    uint32_t tallies;       /* how many ways those can stand */
} lp_state_space;

typedef struct lp_state_parts {
    uint32_t named;
    uint32_t heading; /* on the board as it is drawn */
    bool has_moved;
    uint32_t tally; /* the uses so far, as the digits of one number */
} lp_state_parts;

typedef LP_LIST(uint32_t) lp_state_list;

static inline uint32_t lp_heading_count(const lp_state_space *space)
{
    return space->has_heading ? LP_HEADINGS : 1;
}

uint32_t lp_count_states(const lp_state_space *space);
uint32_t lp_pack_state(const lp_state_space *space, lp_state_parts parts);
/* The first named state, facing forward. */
uint32_t lp_first_state(const lp_state_space *space, bool is_black);
lp_state_parts lp_unpack_state(const lp_state_space *space, uint32_t state);
void lp_state_space_release(lp_state_space *space);

/* These three refuse to go past the limit on states. */
leaper_status lp_add_state_name(lp_state_space *space, lp_span name, lp_place place,
                                leaper_error *error);
leaper_status lp_add_heading(lp_state_space *space, lp_place place, leaper_error *error);
/* Sets `*unit` to what one use adds to a tally. */
leaper_status lp_add_limited_move(lp_state_space *space, int64_t uses, uint32_t *unit,
                                  lp_place place, leaper_error *error);

/* By its name in any letter case, or by its number if it has none. */
leaper_status lp_find_state(const lp_state_space *space, lp_span name, lp_place place,
                            uint32_t *named, leaper_error *error);

#endif
