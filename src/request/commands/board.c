/* The board as it was read. */
#include "render/pictures.h"
#include "render/record.h"
#include "request/command.h"

/* The squares that the settings name. */
static void record_sets(record *r, const lp_job *job)
{
    if (job->from)
        lp_record_set(r, "from", job->from);
    if (job->to)
        lp_record_set(r, "to", job->to);
    if (!job->stops.items)
        return;
    lp_record_open_list(r, "collect");
    for (size_t i = 0; i < job->stops.count; i++)
        lp_record_square(r, NULL, job->stops.items[i]);
    lp_record_close_list(r);
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const lp_job *job = answer->job;
    const leaper_board *board = job->board;
    if (leaper_board_rows(board) == 0)
        return LP_FAIL(error, LEAPER_UNSUPPORTED, "the infinite board has nothing to show");
    if (!lp_is_picture(on->style->format)) {
        record r = lp_record_begin(on->style, on->out);
        lp_record_size(&r, leaper_board_layers(board), leaper_board_rows(board),
                       leaper_board_cols(board));
        lp_record_number(&r, "walls", leaper_board_count(board, LEAPER_WALL));
        lp_record_number(&r, "gaps", leaper_board_count(board, LEAPER_GAP));
        lp_record_number(&r, "pieces", leaper_board_count(board, LEAPER_PIECE));
        record_sets(&r, job);
        lp_record_end(&r);
    }
    return on->style->format == AS_JSON ? LEAPER_OK : lp_draw_board(on, job->from, job->to, error);
}

static leaper_status check(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error)
{
    const char *const *has = given->last;
    (void)form;
    return has[OPT_BOARD] || has[OPT_FEN] || has[OPT_GAME] || given->board
               ? LEAPER_OK
               : LP_MISUSE(error, "board needs --board, --fen or --game");
}

const lp_command lp_board_command = {
    {"board", "board (--board BOARD | --fen FEN | --game GAME) [OPTION]...",
     "Show how a board was read", "leaper board --fen r1k/3/K*1", "text|json|svg|png"},
    .takes = {TAKES_ALWAYS, TAKES_BOARD, TAKES_RULES, TAKES(GUARD), TAKES(HEX), TAKES(COLOR),
              TAKES(FROM), TAKES(TO), TAKES(COLLECT), TAKES(TITLE)},
    .check = check,
    .load = lp_load_board,
    .write = write_answer};
