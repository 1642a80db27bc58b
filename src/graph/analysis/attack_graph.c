/* The attack graph. Each empty square in turn gets a victim, and one look back finds the squares
 * from which it can be captured. A callback cannot look back, so it is asked on every square. */
#include "question/search.h"

typedef struct attack {
    int64_t tail, head, cost;
} attack;

typedef struct builder {
    leaper_search *search;
    lp_space *space; /* in which the victim in hand stands */
    LP_LIST(attack) attacks;
    int64_t *counts; /* by tail */
    size_t *latest;  /* by tail: the place of its last attack, plus one */
    leaper_error *error;
} builder;

static int64_t index_of(const builder *b, leaper_square square)
{
    return square.row * b->search->context.board->cols + square.col;
}

/* Of two ways to make one capture, it keeps the cheaper. */
static bool add_attack(builder *b, leaper_square from, leaper_square victim, lp_cost cost)
{
    const attack added = {index_of(b, from), index_of(b, victim), (int64_t)cost};
    size_t *latest = &b->latest[added.tail];
    if (*latest && b->attacks.items[*latest - 1].head == added.head) {
        attack *known = &b->attacks.items[*latest - 1];
        known->cost = lp_min(known->cost, added.cost);
        return true;
    }
    b->counts[added.tail]++;
    *latest = b->attacks.count + 1;
    return LP_PUSH(&b->attacks, added);
}

/* Adds the captures among the moves from a square, or backwards those to the victim's. */
static leaper_status add_moves(builder *b, lp_direction direction, leaper_square square,
                               leaper_square victim)
{
    lp_vertex vertex;
    const lp_edges *moves = NULL;
    LP_TRY(lp_space_vertex(b->space, (lp_placement){square, 0}, &vertex, b->error));
    LP_TRY(lp_space_edges(b->space, direction, LP_MOVES, vertex, &moves, b->error));
    for (const lp_edge *move = moves->items; move < moves->items + moves->count; move++) {
        const leaper_square other = lp_space_placement(b->space, move->vertex).square;
        if (direction == LP_BACKWARD)
            LP_TRY(lp_allocated(add_attack(b, other, victim, move->cost), b->error));
        else if (lp_same_square(other, victim))
            LP_TRY(lp_allocated(add_attack(b, square, victim, move->cost), b->error));
    }
    return LEAPER_OK;
}

static leaper_status add_victim(builder *b, leaper_square victim)
{
    const leaper_board *board = b->search->context.board;
    lp_settings settings = lp_bare_settings(b->search, LEAPER_CAPTURE);
    lp_chunk room;
    const leaper_set target = lp_set_of_one(victim, &room);
    settings.ignores_costs = false;
    settings.guards.count = 0;
    LP_TRY(lp_search_open(b->search, &settings, NULL, &target, &b->space, b->error));
    if (!b->search->context.piece->has_callback)
        return add_moves(b, LP_BACKWARD, victim, victim);
    for (leaper_square at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++)
            if (leaper_board_kind(board, at) == LEAPER_EMPTY && !lp_same_square(at, victim))
                LP_TRY(add_moves(b, LP_FORWARD, at, victim));
    return LEAPER_OK;
}

/* A counting sort by tail, which leaves the heads of each in order. */
static bool copy_attacks(builder *b, leaper_graph *out)
{
    int64_t *first = lp_alloc((uint64_t)out->squares + 1, sizeof *first);
    int64_t *heads = lp_alloc(b->attacks.count, sizeof *heads);
    int64_t *costs = lp_alloc(b->attacks.count, sizeof *costs);
    *out = (leaper_graph){out->squares, first, heads, costs};
    if (!first || !heads || !costs)
        return false;
    for (int64_t tail = 0; tail < out->squares; tail++)
        first[tail + 1] = first[tail] + b->counts[tail];
    for (size_t i = 0; i < b->attacks.count; i++) {
        const attack *one = &b->attacks.items[i];
        const int64_t place = first[one->tail + 1] - b->counts[one->tail]--;
        heads[place] = one->head;
        costs[place] = one->cost;
    }
    return true;
}

static leaper_status build(builder *b, leaper_graph *out)
{
    lp_context *context = &b->search->context;
    const leaper_board *board = context->board;
    LP_TRY(lp_check_support(context, LP_USES_GRAPH, b->error));
    out->squares = (int64_t)board->rows * board->cols;
    b->counts = lp_alloc((uint64_t)out->squares, sizeof *b->counts);
    b->latest = lp_alloc((uint64_t)out->squares, sizeof *b->latest);
    LP_TRY(lp_allocated(b->counts && b->latest, b->error));
    context->progress.total = (uint64_t)board->rows;
    for (leaper_square at = {0, 0}; at.row < board->rows; at.row++) {
        context->progress.done = (uint64_t)at.row;
        for (at.col = 0; at.col < board->cols; at.col++)
            if (leaper_board_kind(board, at) == LEAPER_EMPTY)
                LP_TRY(add_victim(b, at));
    }
    return lp_allocated(copy_attacks(b, out), b->error);
}

leaper_status leaper_search_attack_graph(leaper_search *search, leaper_graph **graph,
                                         leaper_error *error)
{
    builder b = {.search = search, .error = error};
    *graph = lp_alloc(1, sizeof **graph);
    LP_TRY(lp_allocated(*graph, error));
    const leaper_status status = build(&b, *graph);
    lp_free(b.attacks.items);
    lp_free(b.counts);
    lp_free(b.latest);
    if (status != LEAPER_OK) {
        leaper_graph_free(*graph);
        *graph = NULL;
    }
    return lp_search_finish(search, status);
}
