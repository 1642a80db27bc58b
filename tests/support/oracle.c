#include "oracle.h"

static node_set found;
static verdict result;

/* The squares that the move in hand has passed, and those that a caller asks about. */
static pair trail[3 * 4 * MODEL_SQUARES];
static struct {
    pair to;
    const leaper_square *legs;
    size_t count;
    bool is_asked, is_matched;
} question;

/* One move, under one of its symmetries, from one square. */
typedef struct attempt {
    const model *m;
    const model_move *move;
    node from;
    model_image image;
} attempt;

static char label(const model *m, pair square)
{
    return m->labels[square.row][square.col];
}

static char floor_label(const model *m, pair square)
{
    if (m->floors[square.row][square.col])
        return m->floors[square.row][square.col];
    return label(m, square);
}

/* '.', '~', '#', '!' for the piece to capture, or a letter for any other. */
static char content(const model *m, pair square)
{
    if (m->shown[square.row][square.col])
        return m->shown[square.row][square.col];
    if (model_is_start(m, square))
        return '.';
    if (!model_is_target(m, square) || strchr("#~", label(m, square)))
        return label(m, square);
    if (!model_captures(m, square))
        return '.';
    return (char)(model_is_own(m, square) ? label(m, square) : '!');
}

/* A piece that was put on the board takes its label along. */
static char shown_label(const model *m, pair square)
{
    if (content(m, square) == '.')
        return floor_label(m, square);
    return label(m, square);
}

static bool is_occupied(const model *m, pair square)
{
    return !strchr(".~", content(m, square));
}

static bool in_zone(const model *m, pair square)
{
    square.row %= model_layer_rows(m);
    if (model_is_black(m))
        square = (pair){model_layer_rows(m) - 1 - square.row, m->cols - 1 - square.col};
    return same_pair(square, (pair){0, 0}) ||
           (square.row >= m->zone_low.row && square.row <= m->zone_high.row &&
            square.col >= m->zone_low.col && square.col <= m->zone_high.col);
}

/* A hexagon's three cube coordinates add up to 0, and turns and mirrors only permute them. */
static pair hex_image(const attempt *a, pair offset)
{
    int cube[] = {offset.row, offset.col, -offset.row - offset.col};
    for (int i = 0; i < a->image.turns; i++)
        memcpy(cube, (int[]){-cube[1], -cube[2], -cube[0]}, sizeof cube);
    if (!a->image.mirrors)
        return (pair){cube[0], cube[1]};
    return a->m->hex >= LEAPER_ODD_Q ? (pair){-cube[2], -cube[1]} : (pair){cube[0], cube[2]};
}

static pair image_of(const attempt *a, pair offset, int *layer)
{
    const model *m = a->m;
    const int heading =
        m->headings > 1 ? model_unpack(m, a->from.state).heading : 2 * model_is_black(m);
    int *other = (int *[]){layer, &offset.row, &offset.col}[a->image.swap];
    const int swapped = *other;
    *other = *layer;
    *layer = a->image.is_upside_down ? -swapped : swapped;
    for (int i = 0; !m->hex && i < a->image.turns; i++)
        offset = (pair){-offset.col, offset.row};
    offset = m->hex ? hex_image(a, offset)
                    : (pair){offset.row, a->image.mirrors ? -offset.col : offset.col};
    for (int i = 0; i < heading; i++)
        offset = (pair){offset.col, -offset.row};
    return offset;
}

/* Steps along a picture of the hexagons, on which distances within a line count half cells. */
static pair hex_step(leaper_hex hex, pair from, pair offset)
{
    if (hex >= LEAPER_ODD_Q) {
        const pair to =
            hex_step(hex - 3, (pair){from.col, from.row}, (pair){offset.col, offset.row});
        return (pair){to.col, to.row};
    }
    const int row = from.row + offset.row;
    const int even = hex == LEAPER_EVEN_R;
    const int shifts =
        hex == LEAPER_AXIAL_R ? from.row - row : abs(from.row + even) % 2 - abs(row + even) % 2;
    return (pair){row, from.col + (2 * offset.col + offset.row + shifts) / 2};
}

static bool go(const attempt *a, pair from, pair offset, int layer, pair *to)
{
    const model *m = a->m;
    const int rows = model_layer_rows(m);
    offset = image_of(a, offset, &layer);
    layer += from.row / rows;
    from.row %= rows;
    *to = m->hex ? hex_step(m->hex, from, offset)
                 : (pair){from.row + offset.row, from.col + offset.col};
    if (m->wrap & LEAPER_WRAP_ROWS)
        to->row = (to->row % rows + rows) % rows;
    if (m->wrap & LEAPER_WRAP_COLS)
        to->col = (to->col % m->cols + m->cols) % m->cols;
    const bool is_in_layer = to->row >= 0 && to->row < rows && to->col >= 0 && to->col < m->cols;
    to->row += layer * rows;
    return is_in_layer && to->row >= 0 && to->row < m->rows;
}

static int price_of(const model *m, pair square)
{
    return model_climbs(m) ? 1 : m->terrains[square.row][square.col];
}

static bool stays(const model_move *move)
{
    return move->part_count == 0 && !move->teleport;
}

static bool trail_matches(int length)
{
    static bool in_trail[MODEL_SIDE][MODEL_SIDE];
    static bool in_legs[MODEL_SIDE][MODEL_SIDE];
    memset(in_trail, 0, sizeof in_trail);
    memset(in_legs, 0, sizeof in_legs);
    for (int i = 0; i < length; i++)
        in_trail[trail[i].row][trail[i].col] = true;
    for (size_t i = 0; i < question.count; i++)
        in_legs[question.legs[i].row][question.legs[i].col] = true;
    return memcmp(in_trail, in_legs, sizeof in_legs) == 0;
}

static void arrive(const attempt *a, pair square, int named, int cost)
{
    const model *m = a->m;
    model_state after = model_unpack(m, a->from.state);
    after.named = named;
    after.heading =
        (after.heading + (a->image.mirrors ? 4 - a->move->turn : a->move->turn)) % m->headings;
    if (a->move->uses && after.used[a->move - m->moves]++ == a->move->uses)
        return;
    const int state = model_pack(m, after);
    if ((content(m, square) == '!' && !model_ends_in(m, state)) ||
        (stays(a->move) && state == a->from.state))
        return;
    int *least = &found.cost[state][square.row][square.col];
    if (!found.has[state][square.row][square.col] || cost < *least)
        *least = cost;
    if (!found.has[state][square.row][square.col])
        found.list[found.count++] = (node){square, state};
    found.has[state][square.row][square.col] = true;
}

static bool may_land(const attempt *a, pair square)
{
    const model *m = a->m;
    const model_move *move = a->move;
    const bool captures = content(m, square) == '!';
    if (((move->within_zone || move->to_zone) && !in_zone(m, square)) ||
        move->only == (captures ? LEAPER_ONLY_MOVE : LEAPER_ONLY_CAPTURE) ||
        (move->onto && !strchr(move->onto, shown_label(m, square))) ||
        (captures && move->never_takes_x && label(m, square) == 'x'))
        return false;
    const int rise =
        m->terrains[square.row][square.col] - m->terrains[a->from.square.row][a->from.square.col];
    if (move->climbs && (rise < move->least_climb || rise > move->most_climb))
        return false;
    return stays(move) || (!same_pair(square, a->from.square) &&
                           (captures || move->onto || content(m, square) == '.'));
}

/* `terrain` is the sum over the steps. */
static void land(const attempt *a, pair square, int passed, int terrain)
{
    const model *m = a->m;
    const model_move *move = a->move;
    if (!may_land(a, square))
        return;
    if (question.is_asked && !question.is_matched && same_pair(square, question.to))
        question.is_matched = trail_matches(passed);
    const int toll = stays(move) ? 1 : move->costs_by_step ? terrain : price_of(m, square);
    for (int named = 0; named < m->named; named++)
        if (move->becomes_any ||
            named == (move->becomes < 0 ? model_unpack(m, a->from.state).named : move->becomes))
            arrive(a, square, named, move->cost * toll);
}

static bool is_blocked(const attempt *a, const model_part *part, pair from, int *passed)
{
    for (int i = 0; i < part->blocking_count; i++, ++*passed)
        if (!go(a, from, part->blocking[i], part->blocking_layers[i], &trail[*passed]) ||
            is_occupied(a->m, trail[*passed]))
            return true;
    return false;
}

static bool can_go_on(const attempt *a, const model_part *part, pair from, int passed)
{
    return !is_blocked(a, part, from, &passed) && go(a, from, part->offset, part->layer, &from) &&
           !is_occupied(a->m, from);
}

static void follow(const attempt *a, int index, pair begin, int passed, int terrain)
{
    const model_part *part = &a->move->parts[index];
    bool has_hopped = false;
    pair here = begin;
    for (int step = 0; step < part->repeat; step++) {
        if (is_blocked(a, part, here, &passed) || !go(a, here, part->offset, part->layer, &here) ||
            same_pair(here, begin))
            return;
        trail[passed++] = here;
        terrain += price_of(a->m, here);
        const bool occupied = is_occupied(a->m, here);
        if (part->hop != LEAPER_NO_HOP && !has_hopped) {
            if (occupied && a->move->never_over_x && label(a->m, here) == 'x')
                return;
            has_hopped = occupied;
            continue;
        }
        if (part->slides && !occupied && can_go_on(a, part, here, passed))
            continue;
        if (index + 1 == a->move->part_count)
            land(a, here, passed - 1, terrain);
        else if (!occupied)
            follow(a, index + 1, here, passed, terrain);
        if (occupied || part->hop == LEAPER_GRASSHOPPER)
            return;
    }
}

static void teleport(const attempt *a)
{
    const model *m = a->m;
    const char mine = floor_label(m, a->from.square);
    for (int i = 0; i < m->rows * m->cols && strchr(a->move->teleport, mine); i++)
        if (floor_label(m, (pair){i / m->cols, i % m->cols}) == mine)
            land(a, (pair){i / m->cols, i % m->cols}, 0, 0);
}

const node_set *oracle_moves(const model *m, node from)
{
    for (const node *n = found.list; n < found.list + found.count; n++)
        found.has[n->state][n->square.row][n->square.col] = false;
    found.count = 0;
    for (const model_move *move = m->moves; move < m->moves + m->move_count; move++) {
        if (((move->from_zone || move->within_zone) && !in_zone(m, from.square)) ||
            (move->starts_on && !strchr(move->starts_on, floor_label(m, from.square))) ||
            !model_is_open(move, model_unpack(m, from.state).named))
            continue;
        for (int way = 0; way < model_ways(m, move); way++) {
            const attempt a = {m, move, from, model_image_of(m, move, way)};
            if (move->part_count)
                follow(&a, 0, from.square, 0, 0);
            else if (move->teleport)
                teleport(&a);
            else
                land(&a, from.square, 0, 0);
        }
    }
    return &found;
}

bool oracle_has_legs(const model *m, pair from, pair to, const leaper_square *legs, size_t count)
{
    question.to = to;
    question.legs = legs;
    question.count = count;
    question.is_matched = false;
    question.is_asked = true;
    (void)oracle_moves(m, (node){from, 0});
    question.is_asked = false;
    return question.is_matched;
}

bool oracle_can_land(const model *m)
{
    for (int i = 0; i < m->states * m->rows * m->cols; i++) {
        const node from = {{i / m->cols % m->rows, i % m->cols}, i / m->cols / m->rows};
        if (content(m, from.square) != '.')
            continue;
        const node_set *next = oracle_moves(m, from);
        for (int state = 0; state < m->states; state++)
            if (next->has[state][m->target.row][m->target.col])
                return true;
    }
    return false;
}

typedef struct visit {
    int moves;
    uint64_t routes;
} visit;

static visit visits[MODEL_STATES][MODEL_SIDE][MODEL_SIDE];

static visit *visit_of(node n)
{
    return &visits[n.state][n.square.row][n.square.col];
}

/* The nodes are in the order of their distance. */
static const verdict *sum_over_states(const model *m, const node *nodes, int count)
{
    memset(result.moves, -1, sizeof result.moves);
    memset(result.routes, 0, sizeof result.routes);
    for (const node *n = nodes; n < nodes + count; n++) {
        if (!model_ends_in(m, n->state))
            continue;
        int *moves = &result.moves[n->square.row][n->square.col];
        uint64_t *routes = &result.routes[n->square.row][n->square.col];
        *moves = *moves < 0 ? visit_of(*n)->moves : *moves;
        if (*moves == visit_of(*n)->moves)
            *routes = (*routes + visit_of(*n)->routes) % ORACLE_MODULUS;
    }
    return &result;
}

static void bring_nearest_first(node *nodes, int count)
{
    for (int i = 1; i < count; i++)
        if (visit_of(nodes[i])->moves < visit_of(nodes[0])->moves) {
            const node nearer = nodes[i];
            nodes[i] = nodes[0];
            nodes[0] = nearer;
        }
}

/* Returns the queue's new length. */
static int relax(const model *m, node from, node *queue, int tail)
{
    const visit before = *visit_of(from);
    const node_set *next = oracle_moves(m, from);
    for (const node *n = next->list; n < next->list + next->count; n++) {
        const int cost = before.moves + next->cost[n->state][n->square.row][n->square.col];
        visit *to = visit_of(*n);
        if (to->moves < 0)
            queue[tail++] = *n;
        if (to->moves < 0 || cost < to->moves)
            *to = (visit){cost, 0};
        if (to->moves == cost)
            to->routes = (to->routes + before.routes) % ORACLE_MODULUS;
    }
    return tail;
}

const verdict *oracle_search(const model *m)
{
    static node queue[MODEL_STATES * MODEL_SQUARES];
    int tail = 0;
    for (int i = 0; i < m->states * m->rows * m->cols; i++) {
        const node n = {{i / m->cols % m->rows, i % m->cols}, i / m->cols / m->rows};
        const bool is_start = model_starts_in(m, n.state) && model_is_start(m, n.square);
        *visit_of(n) = (visit){is_start ? 0 : -1, is_start};
        if (is_start)
            queue[tail++] = n;
    }
    for (int head = 0; head < tail; head++) {
        if (model_has_costs(m))
            bring_nearest_first(queue + head, tail - head);
        if (!model_can_end_on(m, queue[head].square) || !model_ends_in(m, queue[head].state))
            tail = relax(m, queue[head], queue, tail);
    }
    return sum_over_states(m, queue, tail);
}
