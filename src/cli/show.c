#include <stdio.h>

#include "commands.h"
#include "draw/pictures.h"
#include "record.h"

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

static void put_facts(context *c, const leaper_map *sample)
{
    const leaper_piece *piece = c->piece;
    const int64_t moves =
        sample ? leaper_map_level(sample, 1) : (int64_t)leaper_piece_move_count(piece);
    char text[80];
    record r = record_begin(c, &c->out);
    (void)snprintf(text, sizeof text, "%jd move%s%s", (intmax_t)moves, moves == 1 ? "" : "s",
                   sample ? " from the middle of an empty board" : "");
    if (c->options.format == AS_JSON)
        record_number(&r, "moves", moves);
    else
        record_text(&r, NULL, text);
    record_text(&r, "name", leaper_piece_name(piece));
    if (*leaper_piece_description(piece) || c->options.format == AS_JSON)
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
    if (c->options.format == AS_YAML)
        return put_yaml(c);
    leaper_map *sample = NULL;
    leaper_error error;
    if (!leaper_piece_has_table(c->piece))
        REQUIRE(checked(take_sample(c, &sample, &error), &error));
    if (c->options.format != AS_SVG)
        put_facts(c, sample);
    const leaper_status status =
        c->options.format == AS_JSON ? LEAPER_OK : draw_moves(c, sample, &c->out, &error);
    leaper_map_free(sample);
    return checked(status, &error);
}
