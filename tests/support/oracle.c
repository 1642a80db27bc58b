#include "oracle.h"

static square_set found;
static verdict result;

/* One move, under one of its symmetries, from one square. */
typedef struct attempt {
    const model *m;
    const model_move *move;
    pair from;
    int quarter_turns;
    bool mirrored;
} attempt;

static bool equal(pair a, pair b)
{
    return a.row == b.row && a.col == b.col;
}

static bool is_victim(const model *m, pair square)
{
    return m->has_target && m->captures && equal(square, m->target);
}

static char label(const model *m, pair square)
{
    return m->labels[square.row][square.col];
}

/* '.', '~', '#', or a letter for any piece. */
static char content(const model *m, pair square)
{
    if (equal(square, m->start))
        return '.';
    if (m->has_target && equal(square, m->target) && !strchr("#~", label(m, square)))
        return m->captures ? 'v' : '.';
    return label(m, square);
}

static bool is_occupied(const model *m, pair square)
{
    return !strchr(".~", content(m, square));
}

static bool in_zone(const model *m, pair square)
{
    if (m->is_black)
        square = (pair){m->rows - 1 - square.row, m->cols - 1 - square.col};
    return equal(square, (pair){0, 0}) ||
           (square.row >= m->zone_low.row && square.row <= m->zone_high.row &&
            square.col >= m->zone_low.col && square.col <= m->zone_high.col);
}

static bool go(const attempt *a, pair from, pair offset, pair *to)
{
    const model *m = a->m;
    for (int i = 0; i < a->quarter_turns + 2 * m->is_black; i++)
        offset = (pair){-offset.col, offset.row};
    *to = (pair){from.row + offset.row, from.col + (a->mirrored ? -offset.col : offset.col)};
    if (m->wrap & LEAPER_WRAP_ROWS)
        to->row = (to->row % m->rows + m->rows) % m->rows;
    if (m->wrap & LEAPER_WRAP_COLS)
        to->col = (to->col % m->cols + m->cols) % m->cols;
    return to->row >= 0 && to->row < m->rows && to->col >= 0 && to->col < m->cols;
}

static void land(const attempt *a, pair square)
{
    const model *m = a->m;
    const bool captures = is_victim(m, square) && content(m, square) == 'v';
    if (equal(square, a->from) || found.has[square.row][square.col] ||
        (a->move->within_zone && !in_zone(m, square)) ||
        a->move->only == (captures ? LEAPER_ONLY_MOVE : LEAPER_ONLY_CAPTURE) ||
        (captures ? a->move->never_takes_x && label(m, square) == 'x' : content(m, square) != '.'))
        return;
    found.has[square.row][square.col] = true;
    found.list[found.count++] = square;
}

static bool is_blocked(const attempt *a, const model_part *part, pair from)
{
    pair square;
    for (int i = 0; i < part->blocking_count; i++)
        if (!go(a, from, part->blocking[i], &square) || is_occupied(a->m, square))
            return true;
    return false;
}

static void follow(const attempt *a, int index, pair begin)
{
    const model_part *part = &a->move->parts[index];
    bool has_hopped = false;
    pair here = begin;
    for (int step = 0; step < part->repeat; step++) {
        if (is_blocked(a, part, here) || !go(a, here, part->offset, &here) || equal(here, begin))
            return;
        const bool occupied = is_occupied(a->m, here);
        if (part->hop != LEAPER_NO_HOP && !has_hopped) {
            if (occupied && a->move->never_over_x && label(a->m, here) == 'x')
                return;
            has_hopped = occupied;
            continue;
        }
        if (index + 1 == a->move->part_count)
            land(a, here);
        else if (!occupied)
            follow(a, index + 1, here);
        if (occupied || part->hop == LEAPER_GRASSHOPPER)
            return;
    }
}

const square_set *oracle_moves(const model *m, pair from)
{
    for (; found.count > 0; found.count--)
        found.has[found.list[found.count - 1].row][found.list[found.count - 1].col] = false;
    for (const model_move *move = m->moves; move < m->moves + m->move_count; move++) {
        const int turns = move->symmetry == ROTATE || move->symmetry == ALL ? 4 : 1;
        const int faces = move->symmetry == MIRROR || move->symmetry == ALL ? 2 : 1;
        if ((move->from_zone || move->within_zone) && !in_zone(m, from))
            continue;
        for (int way = 0; way < turns * faces; way++)
            follow(&(attempt){m, move, from, way % turns, way >= turns}, 0, from);
    }
    return &found;
}

const verdict *oracle_search(const model *m)
{
    static pair queue[MODEL_SQUARES];
    memset(result.moves, -1, sizeof result.moves);
    memset(result.routes, 0, sizeof result.routes);
    result.moves[m->start.row][m->start.col] = 0;
    result.routes[m->start.row][m->start.col] = 1;
    queue[0] = m->start;
    for (int head = 0, tail = 1; head < tail; head++) {
        const pair from = queue[head];
        const int moves = result.moves[from.row][from.col] + 1;
        if (m->has_target && equal(from, m->target))
            continue;
        const square_set *next = oracle_moves(m, from);
        for (const pair *to = next->list; to < next->list + next->count; to++) {
            uint64_t *routes = &result.routes[to->row][to->col];
            if (result.moves[to->row][to->col] < 0) {
                result.moves[to->row][to->col] = moves;
                queue[tail++] = *to;
            }
            if (result.moves[to->row][to->col] == moves)
                *routes = (*routes + result.routes[from.row][from.col]) % ORACLE_MODULUS;
        }
    }
    return &result;
}
