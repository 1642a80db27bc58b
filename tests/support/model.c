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
    return part;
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
    return move;
}

void random_piece(model *m, dice *d, recipe r)
{
    m->move_count = roll(d, 1, COUNT_OF(m->moves));
    for (int i = 0; i < m->move_count; i++)
        m->moves[i] = random_move(m, d, r);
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
    const char *things = chance(d, 50) ? "##xy~" : "###xy";
    for (int row = 0; row < m->rows; row++)
        for (int col = 0; col < m->cols; col++)
            m->labels[row][col] = (char)(chance(d, clutter) ? things[roll(d, 0, 4)] : '.');
    m->labels[m->rows / 2][m->cols / 2] = '.'; /* so that there is somewhere to start */
    random_piece(m, d, r);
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
    m->captures = chance(d, 50);
    m->is_black = chance(d, 30);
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
    if (part->repeat == ENDLESS && part->hop == LEAPER_NO_HOP)
        say(", repeat: unlimited");
    else if (part->repeat != ENDLESS)
        say(", repeat: %d", part->repeat);
}

static void say_move(const model_move *move)
{
    static const char *const symmetries[] = {"none", "mirror", "rotate", "all"};
    static const char *const onlies[] = {"", ", only: move", ", only: capture"};
    for (int i = 0; i < move->part_count; i++) {
        say(i ? ", then: " : "- ");
        say_part(&move->parts[i]);
    }
    say("%.*s, symmetry: %s%s%s%s%s%s}\n", move->part_count - 1, "}}", symmetries[move->symmetry],
        onlies[move->only], move->from_zone ? ", from: z" : "",
        move->within_zone ? ", within: z" : "", move->never_over_x ? ", never_over: x" : "",
        move->never_takes_x ? ", never_takes: x" : "");
}

const char *model_yaml(const model *m)
{
    text[0] = '\0';
    if (m->has_zone)
        say("board: %dx%d\nzones: {z: [[%d, %d, %d, %d], [0, 0]]}\n", m->rows, m->cols,
            m->zone_low.row, m->zone_low.col, m->zone_high.row, m->zone_high.col);
    say("moves:\n");
    for (int i = 0; i < m->move_count; i++)
        say_move(&m->moves[i]);
    return text;
}

game model_game(const model *m)
{
    leaper_piece *piece = rule_piece(model_yaml(m));
    text[0] = '\0';
    for (int row = 0; row < m->rows; row++)
        say("%.*s\n", m->cols, m->labels[row]);
    const game g = game_of(piece, grid_board(text));
    leaper_error error;
    SUCCEEDS(leaper_search_set_wrap(g.search, m->wrap, &error), error);
    return g;
}

void model_pose(const model *m, game g)
{
    leaper_search_set_side(g.search, m->is_black ? LEAPER_BLACK : LEAPER_WHITE);
    leaper_search_set_goal(g.search, m->captures ? LEAPER_CAPTURE : LEAPER_REACH);
}
