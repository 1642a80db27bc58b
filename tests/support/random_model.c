/* Rolling a model. */
#include "model.h"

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

static void add_layers(model_move *move, dice *d, bool may_be_cube)
{
    for (model_part *part = move->parts; part < move->parts + move->part_count; part++) {
        part->layer = chance(d, 50) ? roll(d, -2, 2) : 0;
        part->offset = part->layer && chance(d, 30) ? (pair){0, 0} : part->offset;
        for (int i = 0; i < part->blocking_count; i++)
            part->blocking_layers[i] = chance(d, 30) ? roll(d, -1, 1) : 0;
    }
    move->symmetry = may_be_cube && !move->turn && chance(d, 40) ? CUBE : move->symmetry;
}

/* It only takes rows and columns away, so the start's square is cleared again. */
static void reshape(model *m, dice *d)
{
    m->hex = m->headings == 1 && chance(d, 65) ? (leaper_hex)roll(d, LEAPER_ODD_R, LEAPER_AXIAL_Q)
                                               : LEAPER_NO_HEX;
    m->layers = !m->is_fen && m->rows >= 4 && chance(d, m->hex ? 40 : 90)
                    ? roll(d, 1, m->rows < 8 ? 2 : 4)
                    : 0;
    int rows = model_layer_rows(m);
    if (m->hex && m->wrap) {
        m->wrap = rows > 1 && m->cols > 1 ? m->wrap : LEAPER_NO_WRAP;
        rows -= m->wrap && rows % 2;
        m->cols -= m->wrap && m->cols % 2;
    }
    m->rows = m->layers ? m->layers * rows : rows;
    m->zone_low = (pair){m->zone_low.row % rows, m->zone_low.col % m->cols};
    m->zone_high = (pair){rows - 1, m->cols - 1};
    m->labels[m->rows / 2][m->cols / 2] = '.';
    /* The oracle tries every way through a chain of rides, and on a torus of hexagons they are
     * long. */
    for (model_move *move = m->moves; move < m->moves + m->move_count && m->wrap; move++)
        for (model_part *part = move->parts + 1; part < move->parts + move->part_count; part++)
            part->repeat = part->repeat == ENDLESS && !part->slides ? 3 : part->repeat;
    for (int i = 0; i < m->move_count && (m->layers || chance(d, 10)); i++)
        add_layers(&m->moves[i], d, !m->hex);
}

static void add_ground(model_move *move, dice *d)
{
    move->starts_on = chance(d, 25) ? (const char *[]){".", ".x", "xyXY"}[roll(d, 0, 2)] : NULL;
    if (chance(d, 25)) {
        move->teleport = chance(d, 50) ? "xyXY" : ".x";
        move->part_count = 0;
        move->never_over_x = move->costs_by_step = false;
        return;
    }
    move->climbs = chance(d, 35);
    move->least_climb = roll(d, -3, 0);
    move->most_climb = roll(d, 0, 2);
}

void random_extras(model *m, dice *d, recipe r)
{
    for (model_move *move = m->moves; move < m->moves + m->move_count; move++) {
        if (m->layers)
            add_layers(move, d, !m->hex);
        if (r.ground)
            add_ground(move, d);
        move->climbs &= m->has_terrain;
    }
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
    if (r.shapes)
        reshape(m, d);
    for (int i = 0; i < m->move_count && r.ground; i++)
        add_ground(&m->moves[i], d);
    m->has_terrain = (r.costs && chance(d, 70)) || model_climbs(m);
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

void random_sets(model *m, dice *d)
{
    for (int i = roll(d, 0, 2); i > 0; i--) {
        const pair start = random_square(m, d);
        if (!strchr("#~", m->labels[start.row][start.col]) &&
            model_side_on(m, start) == model_side_on(m, m->start))
            m->more_starts[m->more_start_count++] = start;
    }
    for (int i = roll(d, 0, 2); i > 0; i--)
        m->more_targets[m->more_target_count++] = random_square(m, d);
    m->start_named = m->named > 1 ? roll(d, 0, m->named) : 0;
    m->end_named = m->named > 1 ? roll(d, 0, m->named) : 0;
    m->start_heading = m->headings > 1 && chance(d, 50) ? roll(d, 1, 4) : 0;
    m->end_heading = m->headings > 1 && chance(d, 50) ? roll(d, 1, 4) : 0;
}
