/* The board as it was read. */
#include "cli/commands.h"
#include "render/pictures.h"
#include "render/record.h"

outcome run_board(context *c)
{
    const format f = c->options.style.format;
    leaper_error error;
    REQUIRE(load_board(c));
    if (leaper_board_rows(c->board) == 0)
        return FAIL("the infinite board has nothing to show");
    if (!lp_is_picture(f)) {
        record r = lp_record_begin(&c->options.style, &c->out);
        lp_record_number(&r, "rows", leaper_board_rows(c->board));
        lp_record_number(&r, "cols", leaper_board_cols(c->board));
        lp_record_number(&r, "walls", leaper_board_count(c->board, LEAPER_WALL));
        lp_record_number(&r, "gaps", leaper_board_count(c->board, LEAPER_GAP));
        lp_record_number(&r, "pieces", leaper_board_count(c->board, LEAPER_PIECE));
        lp_record_end(&r);
    }
    const canvas on = canvas_of(c, &c->out);
    return f == AS_JSON ? ANSWERED : checked(lp_draw_board(&on, NULL, NULL, &error), &error);
}
