#include "model.h"

#include <stdarg.h>

static pair random_offset(dice *d, int reach)
{
    const int row = roll(d, -reach, reach);
    return (pair){row, roll(d, -reach, reach)};
}

static model_part random_part(dice *d, recipe r)
{
    model_part part = {.repeat = 1};
    const int reach = chance(d, 50) ? r.reach : roll(d, 1, r.reach);
    while (part.offset.row == 0 && part.offset.col == 0)
        part.offset = random_offset(d, reach);
    part.blocking_count = chance(d, 50) ? 0 : roll(d, 1, 3);
    for (int i = 0; i < part.blocking_count; i++)
        part.blocking[i] = chance(d, 50)
                               ? random_offset(d, reach)
                               : (pair){part.offset.row / (i + 2), part.offset.col / (i + 2)};
    part.as_legs = chance(d, 50);
    if (r.whole_format && chance(d, 20))
        part.hop = chance(d, 50) ? LEAPER_CANNON : LEAPER_GRASSHOPPER;
    if (r.whole_format && (part.hop != LEAPER_NO_HOP || chance(d, 40)))
        part.repeat = chance(d, 50) ? ENDLESS : roll(d, 1, 4);
    part.slides = r.memory && part.hop == LEAPER_NO_HOP && chance(d, 20);
    part.repeat = part.slides ? ENDLESS : part.repeat;
    return part;
}

static void add_memory(model *m, model_move *move, dice *d)
{
    const int index = (int)(move - m->moves);
    move->turn = chance(d, 20) ? roll(d, 1, 3) : 0;
    move->uses = index < 2 && chance(d, 30) ? roll(d, 1, 2 - index) : 0;
    move->onto =
        chance(d, 25) ? (const char *[]){"#*", "#*.", "x~.", "#*xyXY"}[roll(d, 0, 3)] : NULL;
    move->to_zone = m->has_zone && chance(d, 20);
    move->becomes_any = m->named > 1 && chance(d, 15);
    if ((move->turn || move->becomes >= 0) && chance(d, 30)) {
        move->part_count = 0;
        move->never_over_x = move->costs_by_step = false;
    }
    m->headings = move->turn ? 4 : m->headings;
}

static model_move random_move(const model *m, dice *d, recipe r)
{
    model_move move = {.symmetry = (model_symmetry)roll(d, NONE, ALL)};
    move.part_count = r.whole_format && chance(d, 30) ? roll(d, 2, 3) : 1;
    for (int i = 0; i < move.part_count; i++) {
        move.parts[i] = random_part(d, r);
        move.never_over_x |= move.parts[i].hop != LEAPER_NO_HOP && chance(d, 40);
    }
    move.only = chance(d, 75) ? LEAPER_BOTH : (leaper_only)roll(d, 1, 2);
    move.never_takes_x = chance(d, 15);
    move.from_zone = m->has_zone && chance(d, 30);
    move.within_zone = m->has_zone && chance(d, 30);
    move.when = m->named > 1 ? roll(d, -1, m->named - 1) : -1;
    move.becomes = m->named > 1 ? roll(d, -1, m->named - 1) : -1;
    move.has_cost = r.costs && chance(d, 60);
    move.costs_by_step = move.has_cost && !r.callback && chance(d, 40);
    move.cost = move.has_cost ? roll(d, !chance(d, 15), 5) : 1;
    if (r.callback && r.costs && move.becomes >= 0 && chance(d, 25))
        move = (model_move){.when = move.when,
                            .becomes = move.becomes,
                            .cost = move.cost,
                            .has_cost = move.has_cost};
    return move;
}

void random_piece(model *m, dice *d, recipe r)
{
    m->is_callback = r.callback;
    m->named = r.callback ? roll(d, 1, 3) : r.memory ? roll(d, 1, 2) : 1;
    m->headings = 1;
    m->move_count = roll(d, m->named, COUNT_OF(m->moves));
    m->moves[1].uses = 0;
    for (int i = 0; i < m->move_count; i++)
        m->moves[i] = random_move(m, d, r);
    for (int i = 0; i < m->move_count && r.memory; i++)
        add_memory(m, &m->moves[i], d);
    m->states = m->named * m->headings * (m->moves[0].uses + 1) * (m->moves[1].uses + 1);
}

/* Often a square more or less than a whole number of tiles. */
static int random_side(dice *d, recipe r)
{
    const int side = roll(d, r.least_side, r.most_side);
    return side > 16 && chance(d, 60) ? side / 16 * 16 + roll(d, -1, 1) : side;
}

void random_model(model *m, dice *d, recipe r)
{
    *m = (model){.rows = random_side(d, r)};
    m->cols = random_side(d, r);
    m->wrap = r.wraps ? (leaper_wrap)roll(d, 1, 3) : LEAPER_NO_WRAP;
    m->has_zone = r.whole_format && chance(d, 40);
    m->zone_low.row = roll(d, 0, m->rows / 2);
    m->zone_low.col = roll(d, 0, m->cols / 2);
    m->zone_high = (pair){m->rows - 1, roll(d, m->zone_low.col, m->cols - 1)};
    const int clutter = chance(d, 20) ? 0 : roll(d, 3, 35);
    m->is_fen = chance(d, 25);
    const char *things = m->is_fen ? "#xyXY" : chance(d, 50) ? "##xy~" : "###xy";
    for (int row = 0; row < m->rows; row++)
        for (int col = 0; col < m->cols; col++)
            m->labels[row][col] = (char)(chance(d, clutter) ? things[roll(d, 0, 4)] : '.');
    m->labels[m->rows / 2][m->cols / 2] = '.'; /* so that there is somewhere to start */
    random_piece(m, d, r);
    m->has_terrain = r.costs && chance(d, 70);
    const int least = m->has_terrain && !chance(d, 20);
    const int most = m->has_terrain && chance(d, 20) ? 100000 : 4;
    for (int i = 0; i < m->rows * m->cols; i++)
        m->terrains[i / m->cols][i % m->cols] = m->has_terrain ? roll(d, least, most) : 1;
}

static pair random_square(const model *m, dice *d)
{
    const int row = roll(d, 0, m->rows - 1);
    return (pair){row, roll(d, 0, m->cols - 1)};
}

void random_query(model *m, dice *d)
{
    do
        m->start = random_square(m, d);
    while (strchr("#~", m->labels[m->start.row][m->start.col]));
    m->target = random_square(m, d);
    m->has_target = true;
    m->more_start_count = m->more_target_count = 0;
    m->goal = (leaper_goal)roll(d, LEAPER_GOAL_DEFAULT, LEAPER_CAPTURE);
    m->side = (leaper_side)roll(d, LEAPER_SIDE_DEFAULT, LEAPER_BLACK);
    m->max_moves = chance(d, 20) ? roll(d, 0, 6) : -1;
}

static leaper_side side_on(const model *m, pair square)
{
    const char label = m->labels[square.row][square.col];
    if (!m->is_fen || strchr(".#", label))
        return LEAPER_SIDE_DEFAULT;
    return strchr("xy", label) ? LEAPER_BLACK : LEAPER_WHITE;
}

void random_sets(model *m, dice *d)
{
    for (int i = roll(d, 0, 2); i > 0; i--) {
        const pair start = random_square(m, d);
        if (!strchr("#~", m->labels[start.row][start.col]) &&
            side_on(m, start) == side_on(m, m->start))
            m->more_starts[m->more_start_count++] = start;
    }
    for (int i = roll(d, 0, 2); i > 0; i--)
        m->more_targets[m->more_target_count++] = random_square(m, d);
    m->start_named = m->named > 1 ? roll(d, 0, m->named) : 0;
    m->end_named = m->named > 1 ? roll(d, 0, m->named) : 0;
    m->start_heading = m->headings > 1 && chance(d, 50) ? roll(d, 1, 4) : 0;
    m->end_heading = m->headings > 1 && chance(d, 50) ? roll(d, 1, 4) : 0;
}

static bool is_among(pair square, const pair *squares, int count)
{
    return count > 0 && (same_pair(square, squares[0]) || is_among(square, squares + 1, count - 1));
}

bool model_is_start(const model *m, pair square)
{
    return same_pair(square, m->start) || is_among(square, m->more_starts, m->more_start_count);
}

bool model_is_target(const model *m, pair square)
{
    return m->has_target && (same_pair(square, m->target) ||
                             is_among(square, m->more_targets, m->more_target_count));
}

bool model_has_costs(const model *m)
{
    bool has = m->has_terrain;
    for (int i = 0; i < m->move_count; i++)
        has |= m->moves[i].has_cost;
    return has;
}

bool model_is_black(const model *m)
{
    return (m->side ? m->side : side_on(m, m->start)) == LEAPER_BLACK;
}

bool model_captures(const model *m, pair target)
{
    const char label = m->labels[target.row][target.col];
    return m->goal ? m->goal == LEAPER_CAPTURE : !strchr(".#~", label);
}

bool model_is_own(const model *m, pair square)
{
    const leaper_side given = m->side ? m->side : LEAPER_WHITE;
    return side_on(m, square) == (side_on(m, m->start) ? side_on(m, m->start) : given);
}

bool model_can_end_on(const model *m, pair square)
{
    return model_is_target(m, square) &&
           (model_is_start(m, square) || !model_captures(m, square) || !model_is_own(m, square));
}

model_state model_unpack(const model *m, int state)
{
    const int used = state / m->named / m->headings;
    return (model_state){state % m->named,
                         state / m->named % m->headings,
                         {used % (m->moves[0].uses + 1), used / (m->moves[0].uses + 1)}};
}

int model_pack(const model *m, model_state state)
{
    return ((state.used[1] * (m->moves[0].uses + 1) + state.used[0]) * m->headings +
            state.heading) *
               m->named +
           state.named;
}

bool model_starts_in(const model *m, int state)
{
    const int forward = m->headings > 1 && model_is_black(m) ? 2 : 0;
    return state == model_pack(m, (model_state){m->start_named ? m->start_named - 1 : 0,
                                                m->start_heading ? m->start_heading - 1 : forward,
                                                {0, 0}});
}

bool model_ends_in(const model *m, int state)
{
    const model_state s = model_unpack(m, state);
    return (!m->end_named || s.named == m->end_named - 1) &&
           (!m->end_heading || s.heading == m->end_heading - 1);
}

static const char *const heading_words[] = {"up", "right", "down", "left"};

int model_state_of(const model *m, const char *text)
{
    model_state s = {.named = m->named > 1 ? text[1] - '0' : 0};
    const char *used = strchr(text, '=');
    for (int heading = 0; heading < 4; heading++)
        s.heading += strstr(text, heading_words[heading]) ? heading : 0;
    for (int i = 0; i < 2 && used; i++)
        if (m->moves[i].uses) {
            s.used[i] = used[1] - '0';
            used += 2;
        }
    return model_pack(m, s);
}

static char text[MODEL_SQUARES + MODEL_SIDE + 1];

__attribute__((format(printf, 1, 2))) static void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t used = strlen(text);
    (void)vsnprintf(text + used, sizeof text - used, format, arguments);
    va_end(arguments);
}

static void say_part(const model_part *part)
{
    static const char *const hops[] = {"", ", hop: cannon", ", hop: grasshopper"};
    pair last = {0, 0};
    say(part->as_legs ? "{legs: [" : "{blocking: [");
    for (int i = 0; i < part->blocking_count; i++) {
        say("[%d, %d], ", part->blocking[i].row - last.row, part->blocking[i].col - last.col);
        last = part->as_legs ? part->blocking[i] : last;
    }
    say(part->as_legs ? "[%d, %d]]%s" : "], offset: [%d, %d]%s", part->offset.row - last.row,
        part->offset.col - last.col, hops[part->hop]);
    if (part->slides)
        say(", repeat: until-blocked");
    else if (part->repeat == ENDLESS && part->hop == LEAPER_NO_HOP)
        say(", repeat: unlimited");
    else if (part->repeat != ENDLESS)
        say(", repeat: %d", part->repeat);
}

static void say_memory(const model_move *move)
{
    if (move->when >= 0)
        say(", when: s%d", move->when);
    if (move->becomes_any)
        say(", becomes: [S1, s0]");
    else if (move->becomes >= 0)
        say(", becomes: S%d", move->becomes);
    if (move->turn)
        say(", turn: %s", (const char *[]){"", "right", "back", "left"}[move->turn]);
    if (move->uses)
        say(", uses: %s", move->uses == 2 ? "$two" : "1");
    if (move->onto)
        say(", onto: '%s'", move->onto);
    say("%s", move->to_zone ? ", to: z" : "");
}

static void say_move(const model_move *move)
{
    static const char *const symmetries[] = {"none", "mirror", "rotate", "all"};
    static const char *const onlies[] = {"", ", only: move", ", only: capture"};
    say("%s", move->part_count ? "" : "- {offset: null");
    for (int i = 0; i < move->part_count; i++) {
        say(i ? ", then: " : "- ");
        say_part(&move->parts[i]);
    }
    say("%.*s, symmetry: %s%s%s%s%s%s", move->part_count - (move->part_count > 0), "}}",
        symmetries[move->symmetry], onlies[move->only], move->from_zone ? ", from: z" : "",
        move->within_zone ? ", within: z" : "", move->never_over_x ? ", never_over: x" : "",
        move->never_takes_x ? ", never_takes: x" : "");
    if (move->has_cost)
        say(", %scost: %d", move->costs_by_step ? "step_" : "", move->cost);
    say_memory(move);
    say("}\n");
}

const char *model_yaml(const model *m)
{
    text[0] = '\0';
    if (m->has_zone)
        say("board: %dx%d\nzones: {z: [[%d, %d, %d, %d], [0, 0]]}\n", m->rows, m->cols,
            m->zone_low.row, m->zone_low.col, m->zone_high.row, m->zone_high.col);
    say("%s%smoves:\n", m->named > 1 ? "states: [S0, s1]\n" : "",
        m->moves[0].uses == 2 ? "params: {two: 2}\n" : "");
    for (int i = 0; i < m->move_count; i++)
        say_move(&m->moves[i]);
    return text;
}

static uint32_t look(leaper_probe *probe, const model_move *move, int way, pair *offset)
{
    for (int i = 0; i < model_turns(move, way); i++)
        *offset = (pair){-offset->col, offset->row};
    offset->col = model_mirrors(move, way) ? -offset->col : offset->col;
    return probe->look(probe, offset->row, offset->col);
}

static void emit_leap(leaper_probe *probe, const model_move *move, int way)
{
    static const uint32_t mays[] = {LEAPER_MAY_BOTH, LEAPER_MAY_MOVE, LEAPER_MAY_CAPTURE};
    model_part part = move->parts[0];
    if (move->part_count == 0) {
        probe->stay(probe, (uint32_t)move->becomes, move->cost);
        return;
    }
    for (int i = 0; i < part.blocking_count; i++) {
        const uint32_t seen = look(probe, move, way, &part.blocking[i]);
        if (seen != LEAPER_SEES_EMPTY && seen != LEAPER_SEES_GAP)
            return;
    }
    const uint32_t seen = look(probe, move, way, &part.offset);
    const bool is_spared = seen == LEAPER_SEES_TARGET && move->never_takes_x &&
                           probe->label(probe, part.offset.row, part.offset.col) == 'x';
    if (seen != LEAPER_SEES_EDGE && !is_spared)
        probe->emit_at_cost(probe, part.offset.row, part.offset.col,
                            move->becomes < 0 ? probe->state : (uint32_t)move->becomes,
                            mays[move->only], move->cost);
}

static int32_t emit_leaps(const void *context, leaper_probe *probe)
{
    const model *m = context;
    for (const model_move *move = m->moves; move < m->moves + m->move_count; move++)
        for (int way = 0; way < model_ways(move) && model_is_open(move, (int)probe->state); way++)
            emit_leap(probe, move, way);
    return 0;
}

static leaper_piece *model_piece(const model *m)
{
    static relay callback;
    callback = (relay){(uint32_t)m->states, emit_leaps, m, false, false};
    for (int i = 0; i < m->move_count; i++) {
        callback.has_costs |= m->moves[i].has_cost;
        callback.has_free_moves |= m->moves[i].cost == 0;
    }
    return m->is_callback ? relayed_piece(&callback) : rule_piece(model_yaml(m));
}

static void say_rank(const char *labels, int cols)
{
    for (int col = 0; col < cols;) {
        int run = 0;
        for (; col < cols && labels[col] == '.'; col++)
            run++;
        if (run)
            say("%d", run);
        else
            say("%c", labels[col] == '#' ? '*' : labels[col]);
        col += run == 0;
    }
}

static leaper_board *model_board(const model *m)
{
    leaper_board *board = NULL;
    leaper_error error;
    text[0] = '\0';
    for (int row = 0; row < m->rows && !m->is_fen; row++)
        say("%.*s\n", m->cols, m->labels[row]);
    if (!m->is_fen)
        return grid_board(text);
    for (int row = 0; row < m->rows; row++) {
        say(row ? "/" : "");
        say_rank(m->labels[row], m->cols);
    }
    SUCCEEDS(leaper_board_from_fen(text, &board, &error), error);
    return board;
}

game model_game(const model *m)
{
    leaper_piece *piece = model_piece(m);
    const game g = game_of(piece, model_board(m));
    leaper_error error;
    for (int i = 0; m->has_terrain && i < m->rows * m->cols; i++)
        SUCCEEDS(leaper_board_set_terrain(g.board, at(i / m->cols, i % m->cols),
                                          m->terrains[i / m->cols][i % m->cols], &error),
                 error);
    SUCCEEDS(leaper_search_set_wrap(g.search, m->wrap, &error), error);
    return g;
}

/* NULL if neither is given. */
static const char *state_words(const model *m, int named, int heading, char words[static 32])
{
    const int length =
        named ? snprintf(words, 32, "%s%d", m->is_callback ? "" : "s", named - 1) : 0;
    (void)snprintf(words + length, 16, " %s", heading ? heading_words[heading - 1] : "");
    return named || heading ? words : NULL;
}

void model_pose(const model *m, game g)
{
    char start[32];
    char end[32];
    leaper_error error;
    if (m->named > 1 || m->headings > 1)
        SUCCEEDS(leaper_search_set_states(
                     g.search, state_words(m, m->start_named, m->start_heading, start),
                     state_words(m, m->end_named, m->end_heading, end), &error),
                 error);
    leaper_search_set_side(g.search, m->side);
    leaper_search_set_goal(g.search, m->goal);
    leaper_search_set_max_cost(g.search, m->max_moves);
}
