#include "position_oracle.h"

enum { MOST_POSITIONS = 1500 };

static uint64_t bit_of(pair square)
{
    return UINT64_C(1) << (square.row * PUZZLE_SIDE + square.col);
}

static char label_at(const model *m, pair square)
{
    return m->labels[square.row][square.col];
}

static bool is_listed(pair square, const pair *list, int count)
{
    return count > 0 && (same_pair(square, list[0]) || is_listed(square, list + 1, count - 1));
}

/* What a target or a stop there makes of a square; 0 for no change. */
static char as_a_target(const model *m, pair square)
{
    if (model_is_start(m, square))
        return '.';
    if (strchr("#~", label_at(m, square)))
        return 0;
    if (!model_captures(m, square))
        return '.';
    return model_is_own(m, square) ? 0 : '!';
}

static bool is_victim(const model *m, pair square)
{
    return model_is_target(m, square) && as_a_target(m, square) == '!';
}

static char shown_at(const puzzle *p, position now, pair square)
{
    const model *m = &p->m;
    if (now.waiting & bit_of(square))
        return label_at(m, square);
    if (now.captured & bit_of(square) || model_is_start(m, square))
        return '.';
    if (model_is_target(m, square) || is_listed(square, p->stops, p->stop_count))
        return as_a_target(m, square);
    const bool is_piece = !strchr(".#~", label_at(m, square));
    const bool is_allowed = p->captures_all || is_listed(square, p->captures, p->capture_count);
    return is_allowed && is_piece && !model_is_own(m, square) ? '!' : 0;
}

/* A copy of a piece's model that stands on `from` in this position, and may capture in any state.
 */
static model *view_of(const puzzle *p, const model *piece, position now, pair from)
{
    static model view;
    view = *piece;
    view.side = model_is_black(&p->m) == (piece == &p->m) ? LEAPER_BLACK : LEAPER_WHITE;
    view.start = from;
    view.has_target = false;
    view.more_start_count = view.end_named = view.end_heading = 0;
    for (pair at = {0, 0}; at.row < view.rows; at.row++)
        for (at.col = 0; at.col < view.cols; at.col++)
            view.shown[at.row][at.col] = shown_at(p, now, at);
    return &view;
}

bool puzzle_attacks(const puzzle *p, position now, pair post)
{
    const pair prey = now.at.square;
    if (label_at(&p->m, post) != 'x' || shown_at(p, now, post) == '.' || same_pair(post, prey))
        return false;
    model *view = view_of(p, &p->guard, now, post);
    view->shown[post.row][post.col] = '.';
    if (!now.was_put)
        view->floors[prey.row][prey.col] = 0;
    else if (!view->floors[prey.row][prey.col])
        view->floors[prey.row][prey.col] = label_at(view, prey);
    view->labels[prey.row][prey.col] = now.label;
    view->shown[prey.row][prey.col] = '!';
    const int heading = view->headings > 1 && model_is_black(view) ? 2 : 0;
    const node_set *next =
        oracle_moves(view, (node){post, model_pack(view, (model_state){.heading = heading})});
    for (int i = 0; i < next->count; i++)
        if (same_pair(next->list[i].square, prey))
            return true;
    return false;
}

static bool is_attacked(const puzzle *p, position now)
{
    for (int i = 0; p->has_guards && i < p->m.rows * p->m.cols; i++)
        if (puzzle_attacks(p, now, (pair){i / p->m.cols, i % p->m.cols}))
            return true;
    return false;
}

/* A target that is to be captured is no stop. */
static bool is_due(const puzzle *p, position now, int stop)
{
    return !(now.collected >> stop & 1) && !is_victim(&p->m, p->stops[stop]);
}

static position collect(const puzzle *p, position now)
{
    for (int i = 0; i < p->stop_count; i++) {
        if (!is_due(p, now, i))
            continue;
        now.collected |= same_pair(now.at.square, p->stops[i]) << i;
        if (p->in_order)
            break;
    }
    return now;
}

position puzzle_start(const puzzle *p, node start)
{
    const model *m = &p->m;
    position first = {.at = start,
                      .label = label_at(m, start.square),
                      .was_put = m->floors[start.square.row][start.square.col]};
    for (int i = 0; m->is_fen && i < m->rows * m->cols; i++) {
        const pair other = {i / m->cols, i % m->cols};
        if (model_is_start(m, other) && !same_pair(other, start.square) &&
            !strchr(".#", label_at(m, other)))
            first.waiting |= bit_of(other);
    }
    return collect(p, first);
}

static bool has_arrived(const puzzle *p, position now)
{
    if ((p->only_target && !same_pair(now.at.square, *p->only_target)) ||
        (p->m.goal == LEAPER_ATTACK && p->m.has_target &&
         strchr("#~", label_at(&p->m, now.at.square))))
        return false;
    for (int i = 0; i < p->stop_count; i++)
        if (is_due(p, now, i))
            return false;
    return model_ends_in(&p->m, now.at.state) &&
           (p->m.has_target ? model_can_end_on(&p->m, now.at.square) : p->stop_count > 0);
}

/* Completes a move, and tells whether it is legal. */
static bool land(const puzzle *p, position before, position *after)
{
    const pair square = after->at.square;
    *after = collect(p, *after);
    if (shown_at(p, before, square) != '!')
        return !is_attacked(p, *after);
    after->captured |= bit_of(square);
    if (is_victim(&p->m, square))
        return has_arrived(p, *after);
    const bool is_early =
        is_listed(square, p->stops, p->stop_count) && after->collected == before.collected;
    return !is_early && !is_attacked(p, *after);
}

int puzzle_moves(const puzzle *p, position now, position_move moves[MOST_PUZZLE_MOVES])
{
    const node_set *next = oracle_moves(view_of(p, &p->m, now, p->m.start), now.at);
    const int count = next->count;
    for (int i = 0; i < count; i++) {
        const node to = next->list[i];
        moves[i] = (position_move){now, next->cost[to.state][to.square.row][to.square.col]};
        moves[i].to.at = to;
    }
    int legal = 0;
    for (int i = 0; i < count; i++)
        if (land(p, now, &moves[i].to))
            moves[legal++] = moves[i];
    return legal;
}

bool puzzle_is_done(const puzzle *p, position now)
{
    static position_move moves[MOST_PUZZLE_MOVES];
    for (int i = p->m.goal == LEAPER_ATTACK ? puzzle_moves(p, now, moves) : 0; i-- > 0;)
        if (is_victim(&p->m, moves[i].to.at.square))
            return true;
    return has_arrived(p, now);
}

typedef struct visit {
    position position;
    int cost;
    uint64_t routes;
} visit;

static visit visits[MOST_POSITIONS + MOST_PUZZLE_MOVES];
static int visit_count;

static bool same_position(position a, position b)
{
    return same_pair(a.at.square, b.at.square) && a.at.state == b.at.state && a.label == b.label &&
           a.was_put == b.was_put && a.captured == b.captured && a.collected == b.collected &&
           a.waiting == b.waiting;
}

static void relax(position to, int cost, uint64_t routes)
{
    visit *v = visits;
    while (v < visits + visit_count && !same_position(v->position, to))
        v++;
    if (v == visits + visit_count)
        visits[visit_count++] = (visit){to, cost, 0};
    if (cost < v->cost)
        *v = (visit){to, cost, 0};
    if (cost == v->cost)
        v->routes += routes;
}

static visit take_nearest(int head)
{
    for (int i = head + 1; i < visit_count; i++)
        if (visits[i].cost < visits[head].cost) {
            const visit nearer = visits[i];
            visits[i] = visits[head];
            visits[head] = nearer;
        }
    return visits[head];
}

static void add_starts(const puzzle *p)
{
    const model *m = &p->m;
    visit_count = 0;
    for (int i = 0; i < m->states * m->rows * m->cols; i++) {
        const node n = {{i / m->cols % m->rows, i % m->cols}, i / m->cols / m->rows};
        if (model_is_start(m, n.square) && model_starts_in(m, n.state))
            relax(puzzle_start(p, n), p->initial[n.square.row][n.square.col], 1);
    }
}

solution puzzle_solve(const puzzle *p)
{
    static position_move moves[MOST_PUZZLE_MOVES];
    solution s = {.cost = -1};
    memset(s.reached, -1, sizeof s.reached);
    add_starts(p);
    for (int head = 0; head < visit_count && !s.is_too_large; head++) {
        const visit v = take_nearest(head);
        int *reached = &s.reached[v.position.at.square.row][v.position.at.square.col];
        if (s.cost >= 0 && v.cost > s.cost)
            break;
        if (*reached < 0 && model_ends_in(&p->m, v.position.at.state))
            *reached = v.cost;
        if (puzzle_is_done(p, v.position)) {
            s.cost = v.cost;
            s.routes += v.routes;
            continue;
        }
        for (int i = puzzle_moves(p, v.position, moves); i-- > 0;)
            relax(moves[i].to, v.cost + moves[i].cost * (p->scale ? p->scale : 1), v.routes);
        s.is_too_large = visit_count >= MOST_POSITIONS;
    }
    return s;
}

/* Often a piece, which makes for more captures. */
static pair random_place(const model *m, dice *d)
{
    pair square = {0, 0};
    for (int tries = roll(d, 1, 5); tries > 0; tries--) {
        square.row = roll(d, 0, m->rows - 1);
        square.col = roll(d, 0, m->cols - 1);
        if (!strchr(".#~", label_at(m, square)))
            break;
    }
    return square;
}

void random_puzzle(puzzle *p, dice *d, recipe r)
{
    model *m = &p->m;
    random_model(m, d, r);
    if (chance(d, 60)) /* so that most pieces get somewhere */
        m->moves[0].symmetry = ALL;
    random_query(m, d);
    if (chance(d, 40))
        random_sets(m, d);
    p->stop_count = chance(d, 60) ? roll(d, 1, PUZZLE_STOPS) : 0;
    p->capture_count = chance(d, 40) ? PUZZLE_CAPTURES : 0;
    for (int i = 0; i < p->stop_count; i++)
        p->stops[i] = random_place(m, d);
    for (int i = 0; i < p->capture_count; i++)
        p->captures[i] = random_place(m, d);
    p->in_order = chance(d, 40);
    p->has_guards = chance(d, 40) || p->stop_count + p->capture_count == 0;
    m->has_target = p->stop_count == 0 || chance(d, 50);
    p->guard = *m;
    r.callback = chance(d, 15) && !m->hex && !m->layers;
    r.whole_format = !r.callback && chance(d, 70);
    r.memory = r.whole_format && chance(d, 30) && !m->hex;
    p->guard.has_zone &= !r.callback;
    random_piece(&p->guard, d, r);
    if (!r.callback)
        random_extras(&p->guard, d, r);
    m->goal = chance(d, 25) ? LEAPER_ATTACK : m->goal;
    for (int i = chance(d, 30) ? m->rows * m->cols : 0; i-- > 0;)
        if (!strchr(".#~", m->labels[i / m->cols][i % m->cols]) && chance(d, 80))
            m->floors[i / m->cols][i % m->cols] = p->guard.floors[i / m->cols][i % m->cols] = '.';
}
