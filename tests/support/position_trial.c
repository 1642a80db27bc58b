#include "position_trial.h"

enum { MOST_LISTED = 50 };

leaper_set *set_of(const pair *first, const pair *more, int count)
{
    leaper_set *set = NULL;
    ck_assert(!leaper_set_new(&set, NULL));
    for (int i = first ? -1 : 0; i < count; i++)
        ck_assert(!leaper_set_add(set, square_of(i < 0 ? *first : more[i]), NULL));
    return set;
}

void set_up(trial *t)
{
    const puzzle *p = &t->p;
    leaper_square stops[PUZZLE_STOPS];
    leaper_set *captures = set_of(NULL, p->captures, p->capture_count);
    leaper_error error;
    t->g = model_game(&p->m);
    t->guard = model_piece(&p->guard, &t->guard_callback);
    t->from = set_of(&p->m.start, p->m.more_starts, p->m.more_start_count);
    t->to =
        p->m.has_target ? set_of(&p->m.target, p->m.more_targets, p->m.more_target_count) : NULL;
    model_pose(&p->m, t->g);
    for (int i = 0; i < p->stop_count; i++)
        stops[i] = square_of(p->stops[i]);
    SUCCEEDS(leaper_search_set_collect(t->g.search, p->stop_count ? stops : NULL,
                                       (size_t)p->stop_count, p->in_order, &error),
             error);
    SUCCEEDS(leaper_search_set_captures(t->g.search, captures, &error), error);
    if (p->has_guards)
        SUCCEEDS(leaper_search_add_guard(t->g.search, "x", t->guard, &error), error);
    leaper_set_free(captures);
}

void tear_down(const trial *t)
{
    game_free(t->g);
    leaper_piece_free(t->guard);
    leaper_set_free(t->from);
    leaper_set_free(t->to);
}

int within_limit(const model *m, int cost)
{
    return m->max_moves >= 0 && cost > m->max_moves ? -1 : cost;
}

static node node_after(const trial *t, const leaper_route *route, int64_t moves)
{
    char text[LEAPER_STATE_SIZE];
    const uint32_t state = leaper_route_state(route, moves);
    (void)leaper_piece_describe_state(t->g.piece, state, text);
    return (node){pair_of(leaper_route_square(route, moves)),
                  t->p.m.is_callback ? (int)state : model_state_of(&t->p.m, text)};
}

static position_move legal_move(const trial *t, position from, node to)
{
    static position_move moves[MOST_PUZZLE_MOVES];
    int i = puzzle_moves(&t->p, from, moves) - 1;
    while (i >= 0 &&
           !(same_pair(moves[i].to.at.square, to.square) && moves[i].to.at.state == to.state))
        i--;
    EXPECT(i >= 0, "seed %d: the move to %d,%d is illegal", t->seed, to.square.row, to.square.col);
    return moves[i];
}

static void expect_legal(const trial *t, const leaper_route *route)
{
    position now = puzzle_start(&t->p, node_after(t, route, 0));
    int cost = 0;
    EXPECT(model_is_start(&t->p.m, now.at.square) && model_starts_in(&t->p.m, now.at.state),
           "seed %d: the route has a wrong start", t->seed);
    for (int64_t i = 1; i <= leaper_route_moves(route); i++) {
        const position_move move = legal_move(t, now, node_after(t, route, i));
        EXPECT(leaper_route_captures(route, i) == (move.to.captured != now.captured),
               "seed %d: wrong about a capture in move %d", t->seed, (int)i);
        now = move.to;
        cost += move.cost;
    }
    EXPECT(puzzle_is_done(&t->p, now) && cost == t->cost, "seed %d: the route is unfinished",
           t->seed);
}

static bool check_listed(void *context, const leaper_route *route)
{
    trial *t = context;
    expect_legal(t, route);
    return ++t->listed < MOST_LISTED;
}

void expect_route(const trial *t)
{
    leaper_route *route = NULL;
    int64_t cost = 0;
    leaper_error error;
    SUCCEEDS(leaper_search_distance_between(t->g.search, t->from, t->to, &cost, &error), error);
    SUCCEEDS(
        leaper_search_route_between(t->g.search, t->from, t->to, LEAPER_ROUTE_LEGS, &route, &error),
        error);
    EXPECT(cost == t->cost && leaper_route_cost(route) == cost, "seed %d: %d, and not %d", t->seed,
           (int)cost, t->cost);
    if (cost >= 0)
        expect_legal(t, route);
    leaper_route_free(route);
}

void expect_all_routes(trial *t, uint64_t wanted)
{
    char *count = NULL;
    leaper_error error;
    if (leaper_search_count_between(t->g.search, t->from, t->to, 0, &count, &error)) {
        MENTIONS(error, "costs 0");
        return;
    }
    t->listed = 0;
    SUCCEEDS(leaper_search_each_route_between(t->g.search, t->from, t->to, check_listed, t, &error),
             error);
    EXPECT(strtoull(count, NULL, 10) == wanted &&
               t->listed == (wanted < MOST_LISTED ? wanted : MOST_LISTED),
           "seed %d: %s routes, and not %d", t->seed, count, (int)wanted);
    leaper_text_free(count);
}

/* Maps, walks and lists of moves heed the guards alone. */
puzzle *with_guards_alone(const trial *t)
{
    static puzzle p;
    p = t->p;
    p.stop_count = p.capture_count = 0;
    return &p;
}

void expect_unreached(const trial *t, const leaper_map *map)
{
    const model *m = &t->p.m;
    int64_t count = 0;
    for (pair at = {0, 0}; at.row < m->rows; at.row++)
        for (at.col = 0; at.col < m->cols; at.col++)
            count +=
                m->labels[at.row][at.col] == '.' && leaper_map_distance(map, square_of(at)) < 0;
    EXPECT(leaper_map_unreached(map, t->g.board) == count, "seed %d: not %d unreached", t->seed,
           (int)count);
}

recipe recipe_for(int seed)
{
    const bool callback = seed % 7 == 0;
    return (recipe){3,
                    PUZZLE_SIDE,
                    1 + seed / 4 % 2,
                    .whole_format = !callback && seed % 11 != 0,
                    .wraps = seed % 5 < 2,
                    .callback = callback,
                    .costs = seed % 3 == 0,
                    .memory = !callback && seed % 4 == 0,
                    .shapes = !callback && seed % 17 < 5,
                    .ground = !callback && seed % 13 < 3};
}
