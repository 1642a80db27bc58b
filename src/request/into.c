/* The goal of arrange: a FEN, a board file, or entries such as X=2,3. */
#include <sys/stat.h>

#include "base/unicode.h"
#include "board/formats/reread.h"
#include "request/actors.h"

static int64_t count_pieces(const leaper_board *board, uint32_t label)
{
    int64_t count = 0;
    for (lp_point at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++)
            count += lp_board_kind(board, at) == LEAPER_PIECE && lp_board_label(board, at) == label;
    return count;
}

static bool is_blocked(const leaper_board *board, leaper_square square)
{
    const leaper_kind kind = leaper_board_kind(board, square);
    return kind == LEAPER_WALL || kind == LEAPER_GAP;
}

static leaper_status add_square(lp_job *job, leaper_square square, uint32_t label,
                                leaper_error *error)
{
    char text[LEAPER_LABEL_SIZE] = "";
    char name[LEAPER_NAME_SIZE];
    int64_t count = 1;
    (void)lp_put_code_point(text, label);
    (void)leaper_square_name(job->board, square, job->options.origin, job->options.notation, name);
    if (is_blocked(job->board, square))
        return LP_REFUSE(error, LP_NOWHERE, "--into has '%s' on %s, which is a wall or a gap", text,
                         name);
    for (size_t i = 0; i < job->puzzle.goal.count; i++) {
        const lp_goal_square *known = &job->puzzle.goal.items[i];
        if (lp_same_point(known->at, lp_point_at(square)))
            return known->label == label
                       ? LEAPER_OK
                       : LP_REFUSE(error, LP_NOWHERE, "--into has two pieces on %s", name);
        count += known->label == label;
    }
    if (count > count_pieces(job->board, label))
        return LP_REFUSE(error, LP_NOWHERE, "--into has more pieces '%s' than the board has", text);
    return lp_allocated(LP_PUSH(&job->puzzle.goal, (lp_goal_square){lp_point_at(square), label}),
                        error);
}

/* A portal's letter is floor in the goal, as it has become on the board. */
static leaper_status add_piece(lp_job *job, leaper_square square, uint32_t label,
                               leaper_error *error)
{
    lp_meaning meaning;
    LP_TRY(lp_reread(job->board, label, &meaning, error));
    return meaning.kind == LEAPER_EMPTY ? LEAPER_OK : add_square(job, square, label, error);
}

static leaper_status add_board(lp_job *job, const leaper_board *goal, leaper_error *error)
{
    const leaper_board *start = job->board;
    if (goal->rows != start->rows || goal->cols != start->cols)
        return LP_REFUSE(error, LP_NOWHERE, "--into has the size %s, and the board %s",
                         lp_spell_size(goal->layers, lp_layer_rows(goal), goal->cols).text,
                         lp_spell_size(start->layers, lp_layer_rows(start), start->cols).text);
    for (lp_point at = {0, 0}; at.row < goal->rows; at.row++)
        for (at.col = 0; at.col < goal->cols; at.col++)
            if (lp_board_kind(goal, at) == LEAPER_PIECE)
                LP_TRY(add_piece(job, lp_square_at(at), lp_board_label(goal, at), error));
    return LEAPER_OK;
}

static leaper_status add_entry(lp_job *job, lp_span entry, leaper_set sets[2], leaper_error *error)
{
    lp_span item = entry;
    const uint32_t label = lp_take_symbol(&item);
    if (!lp_take_prefix(&item, "=") || lp_length(item) == 0)
        return LP_MISUSE(error, "--into takes entries such as X=2,3, and not '%.*s'",
                         LP_QUOTE(entry));
    char *text = lp_copy_text(item.begin, lp_length(item));
    lp_set_clear(&sets[0]);
    lp_set_clear(&sets[1]);
    const leaper_status status =
        text ? lp_parse_set(job, OPT_INTO, text, &sets[0], &sets[1], error) : LP_NO_MEMORY(error);
    lp_free(text);
    LP_TRY(status);
    for (size_t i = 0; i < 2; i++)
        for (lp_set_cursor at = {.set = &sets[i]}; lp_set_next(&at);)
            if (i == 0 || !is_blocked(job->board, at.square))
                LP_TRY(add_square(job, at.square, label, error));
    return LEAPER_OK;
}

static leaper_status add_entries(lp_job *job, const char *text, leaper_error *error)
{
    leaper_set sets[2] = {0};
    leaper_status status = LEAPER_OK;
    for (lp_span rest = lp_trim(lp_span_of(text)); lp_length(rest) && status == LEAPER_OK;)
        status = add_entry(job, lp_take_word(&rest), sets, error);
    lp_set_release(&sets[0]);
    lp_set_release(&sets[1]);
    return status;
}

leaper_status lp_load_goal(lp_job *job, leaper_error *error)
{
    const char *text = lp_job_value(job, OPT_INTO);
    struct stat about;
    if (!text)
        return LEAPER_OK;
    const bool is_file = stat(text, &about) == 0;
    if (!is_file && strchr(text, '='))
        return add_entries(job, text, error);
    leaper_board *goal = NULL;
    leaper_status status =
        job->board->source == LP_FROM_FEN
            ? lp_read_fen(text, job->game ? leaper_game_start(job->game) : NULL, &goal, error)
            : lp_read_board_file(job, text, &goal, error);
    if (status == LEAPER_OK)
        status = add_board(job, goal, error);
    leaper_board_free(goal);
    return status;
}
