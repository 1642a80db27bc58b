/* What can be said of a board only once its piece and its squares are known. */
#include "base/unicode.h"
#include "board/formats/reread.h"
#include "piece/piece.h"
#include "request/command.h"

static lp_place place_in_file(const leaper_board *board, int64_t line)
{
    return (lp_place){board->file.name, line, 0};
}

/* ---- Portals ---- */

static bool names_guard(const lp_job *job, uint32_t label)
{
    for (size_t i = 0; i < job->given.arguments.count; i++) {
        const lp_argument *argument = &job->given.arguments.items[i];
        lp_span text = lp_span_of(argument->value);
        if (argument->option == OPT_GUARD && lp_take_symbol(&text) == label && *text.begin == '=')
            return true;
    }
    return false;
}

leaper_status lp_open_portals(lp_job *job, const leaper_piece *piece, leaper_error *error)
{
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++) {
        const char *labels = leaper_piece_move(piece, i)->teleport;
        lp_span rest = lp_span_of(labels ? labels : "");
        for (uint32_t label = 0; (label = lp_take_symbol(&rest)) != 0;)
            if (!names_guard(job, label))
                LP_TRY(lp_reread_as_floor(job->own_board, label, error));
    }
    return LEAPER_OK;
}

/* ---- Checks ---- */

static leaper_status check_labels(const leaper_piece *piece, const leaper_board *board,
                                  leaper_error *error)
{
    for (size_t i = 0; i < piece->label_words.count; i++) {
        const char *word = piece->label_words.items[i];
        if (lp_hash_map_get(&board->file.long_cells, lp_cell_key(lp_span_of(word))))
            return LP_REFUSE(error, place_in_file(board, 0),
                             "%s names the cell '%.60s', but a label is one character; write one "
                             "character for that cell, in the rule and in this file",
                             piece->name, word);
    }
    return LEAPER_OK;
}

static leaper_status check_layers(const lp_job *job, const leaper_piece *piece, leaper_error *error)
{
    const intmax_t blocks = job->board->file.blocks;
    if (blocks < 2 || piece->layer_span == 0)
        return LEAPER_OK;
    return LP_REFUSE(error, place_in_file(job->board, 0),
                     "the file has %jd blocks of rows, and %s moves between layers; add --layers "
                     "%jd, or --layers 1 if the board is flat",
                     blocks, piece->name, blocks);
}

static leaper_status warn_of_heights(lp_job *job, const leaper_piece *piece, leaper_error *error)
{
    const leaper_board *board = job->board;
    if (piece->climbs && !board->has_terrain)
        return lp_warn(&job->warnings, error, LEAPER_NO_MEND, LP_NOWHERE,
                       "%s climbs, but the board has no heights; give them with --terrain",
                       piece->name);
    if (piece->climbs && board->file.has_negative)
        return lp_warn(&job->warnings, error, LEAPER_NO_MEND,
                       place_in_file(board, board->file.negative_line),
                       "a negative number is read as a wall, and not as a height; add the same "
                       "amount to every height, so that none is below 0");
    return LEAPER_OK;
}

leaper_status lp_check_board_for_piece(lp_job *job, const leaper_piece *piece, leaper_error *error)
{
    LP_TRY(check_layers(job, piece, error));
    LP_TRY(check_labels(piece, job->board, error));
    for (size_t i = 0; i < job->guards.count; i++)
        LP_TRY(check_labels(job->guards.items[i].piece, job->board, error));
    return job->given.command->work_out ? warn_of_heights(job, piece, error) : LEAPER_OK;
}

leaper_status lp_warn_of_shogi_side(lp_job *job, leaper_error *error)
{
    const char *given = lp_job_value(job, OPT_SIDE);
    const lp_span word = lp_span_of(given ? given : "");
    leaper_side side = LEAPER_SIDE_DEFAULT;
    if (!job->from || leaper_game_style(job->game) != LEAPER_SHOGI_STYLE ||
        !(lp_is_word(word, "black") || lp_is_word(word, "white")))
        return LEAPER_OK;
    if (lp_side_of_starts(job->board, job->from, &side, NULL) != LEAPER_OK ||
        side == LEAPER_SIDE_DEFAULT || side == job->options.side)
        return LEAPER_OK;
    return lp_warn(&job->warnings, error, LEAPER_NO_MEND, LP_NOWHERE,
                   "--side %s makes this piece move as the other side's, since shogi's Black is "
                   "leaper's white; upper-case pieces are sente, and lower-case ones gote",
                   given);
}

bool lp_lacks_floor(const lp_job *job)
{
    const leaper_board *board = job->board;
    if (leaper_board_count(board, LEAPER_EMPTY) > 0)
        return false;
    if (!job->from || !job->to)
        return true;
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++) {
            const lp_chunk open = {row, (int64_t)word * 64,
                                   lp_board_of_kinds(board, row, word, ~(1U << LEAPER_WALL))};
            if (open.bits != (lp_set_share(job->from, open) | lp_set_share(job->to, open)))
                return true;
        }
    return false;
}
