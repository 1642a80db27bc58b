/* Giving a model to the library: as a rule file or a plugin, a board and settings. */
#include <stdarg.h>

#include "model.h"

static char text[MODEL_SQUARES + MODEL_SIDE + 1];

__attribute__((format(printf, 1, 2))) static void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t used = strlen(text);
    (void)vsnprintf(text + used, sizeof text - used, format, arguments);
    va_end(arguments);
}

static void say_offset(int layer, int row, int col)
{
    say("[");
    if (layer)
        say("%d, ", layer);
    say("%d, %d]", row, col);
}

static void say_part(const model_part *part)
{
    static const char *const hops[] = {"", ", hop: cannon", ", hop: grasshopper"};
    pair last = {0, 0};
    int layer = 0;
    say(part->as_legs ? "{legs: [" : "{blocking: [");
    for (int i = 0; i < part->blocking_count; i++) {
        say_offset(part->blocking_layers[i] - layer, part->blocking[i].row - last.row,
                   part->blocking[i].col - last.col);
        say(", ");
        last = part->as_legs ? part->blocking[i] : last;
        layer = part->as_legs ? part->blocking_layers[i] : layer;
    }
    say("%s", part->as_legs ? "" : "], offset: ");
    say_offset(part->layer - layer, part->offset.row - last.row, part->offset.col - last.col);
    say("%s%s", part->as_legs ? "]" : "", hops[part->hop]);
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
    static const char *const symmetries[] = {"none", "mirror", "rotate", "all", "cube"};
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
    if (move->starts_on)
        say(", starts_on: '%s'", move->starts_on);
    if (move->teleport)
        say(", teleport: '%s'", move->teleport);
    if (move->climbs)
        say(", climb: [%d, %d]", move->least_climb, move->most_climb);
    say_memory(move);
    say("}\n");
}

const char *model_yaml(const model *m)
{
    text[0] = '\0';
    if (m->hex)
        say("hex: %s-%c\n", (const char *[]){"axial", "odd", "even"}[m->hex % 3],
            m->hex < LEAPER_ODD_Q ? 'r' : 'q');
    if (m->has_zone)
        say("board: %dx%d\nzones: {z: [[%d, %d, %d, %d], [0, 0]]}\n", model_layer_rows(m), m->cols,
            m->zone_low.row, m->zone_low.col, m->zone_high.row, m->zone_high.col);
    say("%s%smoves:\n", m->named > 1 ? "states: [S0, s1]\n" : "",
        m->moves[0].uses == 2 ? "params: {two: 2}\n" : "");
    for (int i = 0; i < m->move_count; i++)
        say_move(&m->moves[i]);
    return text;
}

static uint32_t look(leaper_probe *probe, model_image image, pair *offset)
{
    for (int i = 0; i < image.turns; i++)
        *offset = (pair){-offset->col, offset->row};
    offset->col = image.mirrors ? -offset->col : offset->col;
    return probe->look(probe, offset->row, offset->col);
}

static void emit_leap(leaper_probe *probe, const model_move *move, model_image image)
{
    static const uint32_t mays[] = {LEAPER_MAY_BOTH, LEAPER_MAY_MOVE, LEAPER_MAY_CAPTURE};
    model_part part = move->parts[0];
    if (move->part_count == 0) {
        probe->stay(probe, (uint32_t)move->becomes, move->cost);
        return;
    }
    for (int i = 0; i < part.blocking_count; i++) {
        const uint32_t seen = look(probe, image, &part.blocking[i]);
        if (seen != LEAPER_SEES_EMPTY && seen != LEAPER_SEES_GAP)
            return;
    }
    const uint32_t seen = look(probe, image, &part.offset);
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
        for (int way = 0; way < model_ways(m, move) && model_is_open(move, (int)probe->state);
             way++)
            emit_leap(probe, move, model_image_of(m, move, way));
    return 0;
}

leaper_piece *model_piece(const model *m, relay *callback)
{
    *callback = (relay){(uint32_t)m->states, emit_leaps, m, false, false};
    for (int i = 0; i < m->move_count; i++) {
        callback->has_costs |= m->moves[i].has_cost;
        callback->has_free_moves |= m->moves[i].cost == 0;
    }
    return m->is_callback ? relayed_piece(callback) : rule_piece(model_yaml(m));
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

static leaper_board *layered_board(const char *rows, int layers)
{
    leaper_legend *legend = NULL;
    leaper_input *input = NULL;
    leaper_board *board = NULL;
    leaper_error error;
    SUCCEEDS(leaper_legend_new(&legend, &error), error);
    leaper_legend_set_layers(legend, layers);
    SUCCEEDS(leaper_input_from_memory(rows, strlen(rows), "board", &input, &error), error);
    SUCCEEDS(leaper_board_read_with(input, legend, &board, &error), error);
    leaper_input_free(input);
    leaper_legend_free(legend);
    return board;
}

static leaper_board *model_board(const model *m)
{
    leaper_board *board = NULL;
    leaper_error error;
    text[0] = '\0';
    for (int row = 0; row < m->rows && !m->is_fen; row++)
        say("%.*s\n", m->cols, m->labels[row]);
    if (!m->is_fen)
        return m->layers ? layered_board(text, m->layers) : grid_board(text);
    for (int row = 0; row < m->rows; row++) {
        say(row ? "/" : "");
        say_rank(m->labels[row], m->cols);
    }
    SUCCEEDS(leaper_board_from_fen(text, &board, &error), error);
    return board;
}

/* The pieces that have a floor are put on it. */
static leaper_board *furnished_board(const model *m)
{
    static model bare;
    leaper_error error;
    bare = *m;
    for (int i = 0; i < m->rows * m->cols; i++)
        if (m->floors[i / m->cols][i % m->cols])
            bare.labels[i / m->cols][i % m->cols] = '.';
    leaper_board *board = model_board(&bare);
    for (pair on = {0, 0}; on.row < m->rows; on.row++)
        for (on.col = 0; on.col < m->cols; on.col++)
            if (m->floors[on.row][on.col])
                SUCCEEDS(leaper_board_put(board, square_of(on),
                                          (char[]){m->labels[on.row][on.col], 0},
                                          LEAPER_SIDE_DEFAULT, &error),
                         error);
    return board;
}

game model_game(const model *m)
{
    static relay callback;
    leaper_piece *piece = model_piece(m, &callback);
    const game g = game_of(piece, furnished_board(m));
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
    (void)snprintf(words + length, 16, " %s", heading ? model_headings[heading - 1] : "");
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
    leaper_search_allow(g.search, UINT32_MAX);
    leaper_search_set_side(g.search, m->side);
    leaper_search_set_goal(g.search, m->goal);
    leaper_search_set_max_cost(g.search, m->max_moves);
}
