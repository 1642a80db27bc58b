#include "request/commands/show.h"

#include <stdio.h>

#include "board/board.h"
#include "piece/geometry.h"
#include "piece/piece.h"
#include "render/pictures.h"
#include "render/table.h"
#include "render/zones.h"

/* A plugin's callback is shown by what it does in the middle of an empty board of this reach. */
enum { SAMPLE_REACH = 8 };

static leaper_status put_yaml(const canvas *on, leaper_error *error)
{
    char *text = NULL;
    LP_TRY(leaper_piece_to_yaml(on->piece, &text, error));
    lp_put_text(on->out, text);
    leaper_text_free(text);
    return LEAPER_OK;
}

static leaper_status map_one_move(leaper_search *search, const canvas *on, const char *state,
                                  leaper_map **sample, leaper_error *error)
{
    LP_TRY(leaper_search_set_states(search, state, NULL, error));
    leaper_search_set_side(search, on->side);
    leaper_search_set_max_moves(search, 1);
    return leaper_search_map(search, (leaper_square){SAMPLE_REACH, SAMPLE_REACH}, 0, sample, error);
}

static leaper_status take_sample(const canvas *on, const char *state, leaper_map **sample,
                                 leaper_error *error)
{
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    LP_TRY(leaper_board_new(2 * SAMPLE_REACH + 1, 2 * SAMPLE_REACH + 1, &board, error));
    leaper_status status = leaper_search_new(on->piece, board, &search, error);
    if (status == LEAPER_OK)
        status = map_one_move(search, on, state, sample, error);
    leaper_search_free(search);
    leaper_board_free(board);
    return status;
}

/* Where a move lands, if that is always the same square; otherwise zero. */
static lp_vector fixed_landing(const leaper_move *move)
{
    lp_vector sum = {0, 0, 0};
    for (const leaper_part *part = move->first; part; part = part->then) {
        if (part->repeat > 1 || part->hop != LEAPER_NO_HOP)
            return (lp_vector){0, 0, 0};
        sum = lp_vector_sum(sum, lp_step_of(part));
    }
    return sum;
}

static bool do_alike(const leaper_move *a, const leaper_move *b)
{
    return a->when == b->when && a->becomes == b->becomes && a->turn == b->turn &&
           a->uses == b->uses;
}

/* Two ways to one square are one move. */
static int64_t count_moves(const leaper_piece *piece)
{
    int64_t moves = 0;
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++) {
        const lp_vector mine = fixed_landing(leaper_piece_move(piece, i));
        bool is_new = true;
        for (size_t k = 0; k < i && is_new && !lp_is_zero(mine); k++) {
            const lp_vector other = fixed_landing(leaper_piece_move(piece, k));
            is_new = other.row != mine.row || other.col != mine.col || other.layer != mine.layer ||
                     !do_alike(leaper_piece_move(piece, i), leaper_piece_move(piece, k));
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
        lp_record_number(r, "moves", moves);
        lp_record_number(r, "ways", ways);
        return;
    }
    if (ways != moves)
        (void)snprintf(remark, sizeof remark, " in %jd ways", (intmax_t)ways);
    (void)snprintf(text, sizeof text, "%jd move%s%s", (intmax_t)moves, moves == 1 ? "" : "s",
                   sample ? " from the middle of an empty board" : remark);
    lp_record_text(r, NULL, text);
}

static void put_facts(const canvas *on, const leaper_map *sample)
{
    const leaper_piece *piece = on->piece;
    record r = lp_record_begin(on->style, on->out);
    record_moves(&r, piece, sample);
    lp_record_text(&r, "name", leaper_piece_name(piece));
    if (*leaper_piece_description(piece) || on->style->format == AS_JSON)
        lp_record_text(&r, "description", leaper_piece_description(piece));
    if (on->hex)
        lp_record_text(&r, "hex", lp_hex_words[on->hex - LEAPER_ODD_R]);
    lp_record_text(&r, "board",
                   lp_spell_size(leaper_piece_layers(piece), leaper_piece_rows(piece),
                                 leaper_piece_cols(piece))
                       .text);
    lp_record_text(&r, "goal", leaper_piece_goal(piece) == LEAPER_CAPTURE ? "capture" : "reach");
    if (leaper_piece_state_count(piece)) {
        lp_record_open_list(&r, "states");
        for (size_t i = 0; i < leaper_piece_state_count(piece); i++)
            lp_record_text(&r, NULL, leaper_piece_state_name(piece, i));
        lp_record_close_list(&r);
    }
    if (!sample && on->style->format == AS_JSON)
        lp_record_table(&r, piece);
    lp_record_end(&r);
}

/* What to draw: the named states from `first` up to `end`, in one heading. */
typedef struct choice {
    size_t first, end;
    uint32_t heading;
} choice;

static bool choose_word(const leaper_piece *piece, lp_span word, choice *c)
{
    for (size_t state = 0; state < leaper_piece_state_count(piece); state++)
        if (lp_is_word(word, leaper_piece_state_name(piece, state))) {
            *c = (choice){state, state + 1, c->heading};
            return true;
        }
    for (uint32_t heading = 0; piece->space.has_heading && heading < LP_HEADINGS; heading++)
        if (lp_is_word(word, lp_heading_words[heading])) {
            c->heading = heading;
            return true;
        }
    return lp_is_word(word, "any");
}

/* Without a state among the words, text draws all of them and a picture the first. */
static leaper_status choose(const canvas *on, const char *words, choice *c, leaper_error *error)
{
    const size_t count = leaper_piece_state_count(on->piece);
    lp_span rest = lp_trim(lp_span_of(words ? words : ""));
    *c = (choice){0, count == 0 || on->style->format == AS_SVG ? 1 : count,
                  on->side == LEAPER_BLACK ? LP_DOWN : LP_UP};
    for (lp_span word = lp_take_word(&rest); lp_length(word); word = lp_take_word(&rest))
        if (!choose_word(on->piece, word, c))
            return LP_REFUSE(error, LP_NOWHERE, "%s has no state named '%.*s'",
                             leaper_piece_name(on->piece), LP_QUOTE(word));
    return LEAPER_OK;
}

static leaper_status put_state(const canvas *on, size_t state, choice c, leaper_error *error)
{
    const format f = on->style->format;
    const char *name = leaper_piece_state_name(on->piece, state);
    leaper_map *sample = NULL;
    if (!leaper_piece_has_table(on->piece))
        LP_TRY(take_sample(on, name, &sample, error));
    if (state == c.first && f != AS_SVG)
        put_facts(on, sample);
    if (name && f == AS_TEXT)
        lp_put_format(on->out, "\nas %s:\n", name);
    const leaper_status status =
        f == AS_JSON ? LEAPER_OK : lp_draw_moves(on, state, c.heading, sample, error);
    if (f == AS_TEXT)
        lp_put_move_notes(on->out, on, state);
    leaper_map_free(sample);
    return status;
}

leaper_status lp_show_piece(const canvas *on, const char *words, leaper_error *error)
{
    choice c;
    LP_TRY(choose(on, words, &c, error));
    for (size_t state = c.first; state < c.end; state++)
        LP_TRY(put_state(on, state, c, error));
    if (on->style->format == AS_TEXT)
        lp_put_zones(on);
    return LEAPER_OK;
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    return on->style->format == AS_YAML
               ? put_yaml(on, error)
               : lp_show_piece(on, lp_job_value(answer->job, OPT_STATE), error);
}

const lp_command lp_show_command = {
    {"show", "show [OPTION]...", "Check a piece's rule, and draw its moves",
     "leaper show --betza mRcpR --format yaml", "text|json|yaml|svg"},
    .takes = {TAKES_ALWAYS, TAKES_PIECE, TAKES(HEX), TAKES_DRAWING, TAKES(STATE), TAKES(TITLE)},
    .load = lp_load_piece,
    .write = write_answer};
