#include <stdio.h>

#include "cli/commands.h"
#include "render/pictures.h"
#include "render/record.h"

/* A plugin's callback is shown by what it does in the middle of an empty board of this reach. */
enum { SAMPLE_REACH = 8 };

static outcome put_yaml(context *c)
{
    char *text = NULL;
    leaper_error error;
    REQUIRE(checked(leaper_piece_to_yaml(c->piece, &text, &error), &error));
    put_text(&c->out, text);
    leaper_text_free(text);
    return ANSWERED;
}

static leaper_status take_sample(context *c, leaper_map **sample, leaper_error *error)
{
    c->options.max_moves = 1;
    leaper_status status =
        leaper_board_new(2 * SAMPLE_REACH + 1, 2 * SAMPLE_REACH + 1, &c->board, error);
    if (status == LEAPER_OK)
        status = new_search(c, &c->search, error);
    if (status == LEAPER_OK)
        status = leaper_search_map(c->search, (leaper_square){SAMPLE_REACH, SAMPLE_REACH}, 0,
                                   sample, error);
    return status;
}

/* Where a move lands, if that is always the same square; otherwise [0, 0]. */
static leaper_offset fixed_landing(const leaper_move *move)
{
    leaper_offset sum = {0, 0};
    for (const leaper_part *part = move->first; part; part = part->then) {
        if (part->repeat > 1 || part->hop != LEAPER_NO_HOP)
            return (leaper_offset){0, 0};
        sum = (leaper_offset){sum.row + part->offset.row, sum.col + part->offset.col};
    }
    return sum;
}

/* Two ways to one square are one move. */
static int64_t count_moves(const leaper_piece *piece)
{
    int64_t moves = 0;
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++) {
        const leaper_offset mine = fixed_landing(leaper_piece_move(piece, i));
        bool is_new = true;
        for (size_t k = 0; k < i && is_new && (mine.row || mine.col); k++) {
            const leaper_offset other = fixed_landing(leaper_piece_move(piece, k));
            is_new = other.row != mine.row || other.col != mine.col;
        }
        moves += is_new;
    }
    return moves;
}

static void record_moves(record *r, const leaper_piece *piece, const leaper_map *sample)
{
    const int64_t moves = sample ? leaper_map_level(sample, 1) : count_moves(piece);
    const int64_t ways = sample ? moves : (int64_t)leaper_piece_move_count(piece);
    char remark[48] = "";
    char text[80];
    if (r->style->format == AS_JSON) {
        record_number(r, "moves", moves);
        record_number(r, "ways", ways);
        return;
    }
    if (ways != moves)
        (void)snprintf(remark, sizeof remark, " in %jd ways", (intmax_t)ways);
    (void)snprintf(text, sizeof text, "%jd move%s%s", (intmax_t)moves, moves == 1 ? "" : "s",
                   sample ? " from the middle of an empty board" : remark);
    record_text(r, NULL, text);
}

static void put_facts(context *c, const leaper_map *sample)
{
    const leaper_piece *piece = c->piece;
    char text[48];
    record r = record_begin(&c->options.style, &c->out);
    record_moves(&r, piece, sample);
    record_text(&r, "name", leaper_piece_name(piece));
    if (*leaper_piece_description(piece) || c->options.style.format == AS_JSON)
        record_text(&r, "description", leaper_piece_description(piece));
    (void)snprintf(text, sizeof text, "%jdx%jd", (intmax_t)leaper_piece_rows(piece),
                   (intmax_t)leaper_piece_cols(piece));
    record_text(&r, "board", text);
    record_text(&r, "goal", leaper_piece_goal(piece) == LEAPER_CAPTURE ? "capture" : "reach");
    record_end(&r);
}

outcome run_show(context *c)
{
    REQUIRE(load_piece(c));
    if (c->options.style.format == AS_YAML)
        return put_yaml(c);
    leaper_map *sample = NULL;
    leaper_error error;
    if (!leaper_piece_has_table(c->piece))
        REQUIRE(checked(take_sample(c, &sample, &error), &error));
    if (c->options.style.format != AS_SVG)
        put_facts(c, sample);
    const canvas on = canvas_of(c, &c->out);
    const leaper_status status =
        c->options.style.format == AS_JSON ? LEAPER_OK : draw_moves(&on, sample, &error);
    leaper_map_free(sample);
    return checked(status, &error);
}
