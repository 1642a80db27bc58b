/* The sets of squares that settings name, and the walls, gaps and pieces that they add. */
#include "base/unicode.h"
#include "board/board.h"
#include "board/formats/key.h"
#include "request/command.h"

/* "@17" names the labels 1 and 7, which is not what someone with a cell 17 has in mind. */
static leaper_status warn_of_numbers(lp_job *job, const char *text, leaper_error *error)
{
    for (lp_span rest = lp_trim(lp_span_of(text)); lp_length(rest);) {
        lp_span item = lp_take_word(&rest);
        int64_t number = 0;
        if (lp_take_prefix(&item, "@") && lp_parse_integer(item, &number) &&
            lp_hash_map_get(&job->board->file.long_cells, lp_cell_key(item)) && number > 9)
            return lp_warn(
                &job->warnings, error, LEAPER_NO_MEND, LP_NOWHERE,
                "@%jd names a label for each digit, and not the cell %jd, whose label is that of "
                "its kind; make that cell a piece with --terrain %jd=piece, and name it as @x",
                (intmax_t)number, (intmax_t)number, (intmax_t)number);
    }
    return LEAPER_OK;
}

leaper_status lp_parse_set(lp_job *job, option_id option, const char *text, leaper_set *squares,
                           leaper_set *regions, leaper_error *error)
{
    leaper_naming naming = {.origin = job->options.origin,
                            .notation = job->options.notation,
                            .side = job->options.side,
                            .starts = job->from};
    LP_TRY(warn_of_numbers(job, text, error));
    LP_TRY(lp_blame_setting(leaper_set_parse(job->board, text, &naming, squares, regions, error),
                            lp_option_table[option].name, error));
    /* Unless --notation is given, squares are printed the way that the first was typed. */
    const option_id first = lp_job_value(job, OPT_FROM) ? OPT_FROM : OPT_TO;
    if (option == first && !lp_job_value(job, OPT_NOTATION))
        job->options.notation = job->game && !leaper_board_layers(job->board) && !strchr(text, ',')
                                    ? LEAPER_ALGEBRAIC
                                    : naming.notation;
    return LEAPER_OK;
}

leaper_status lp_read_squares(lp_job *job, option_id option, lp_span text, const leaper_set *starts,
                              leaper_set sets[2], leaper_error *error)
{
    char *copy = lp_copy_text(text.begin, lp_length(text));
    lp_set_clear(&sets[0]);
    lp_set_clear(&sets[1]);
    const leaper_status status =
        copy ? lp_parse_set(job, option, copy, &sets[0], &sets[1], error) : LP_NO_MEMORY(error);
    lp_free(copy);
    LP_TRY(status);
    return leaper_set_add_empty(&sets[0], &sets[1], job->board, starts, error);
}

static leaper_status read_named(lp_job *job, option_id option, leaper_set **squares,
                                leaper_set *regions, leaper_error *error)
{
    const char *text = lp_job_value(job, option);
    if (!text)
        return LEAPER_OK;
    LP_TRY(leaper_set_new(squares, error));
    return lp_parse_set(job, option, text, *squares, regions, error);
}

static leaper_status change_squares(lp_job *job, leaper_set *squares, leaper_error *error)
{
    for (size_t i = 0; i < job->given.arguments.count; i++) {
        const lp_argument *change = &job->given.arguments.items[i];
        if (change->option != OPT_BLOCK && change->option != OPT_GAP)
            continue;
        leaper_set_clear(squares);
        LP_TRY(lp_parse_set(job, change->option, change->value, squares, NULL, error));
        LP_TRY(leaper_board_fill(job->own_board, squares,
                                 change->option == OPT_BLOCK ? LEAPER_WALL : LEAPER_GAP, error));
    }
    return LEAPER_OK;
}

/* Labels are looked for on the board as it was read, and empty squares on the board as changed. */
static leaper_status read_all(lp_job *job, leaper_set scratch[3], leaper_error *error)
{
    if (job->game && leaper_board_rows(job->board) && !leaper_board_layers(job->board) &&
        !lp_job_value(job, OPT_NOTATION))
        job->options.notation = LEAPER_ALGEBRAIC;
    if (job->given.command->moves_several)
        return change_squares(job, &scratch[2], error);
    LP_TRY(read_named(job, OPT_FROM, &job->from, &scratch[0], error));
    LP_TRY(read_named(job, OPT_TO, &job->to, &scratch[1], error));
    LP_TRY(change_squares(job, &scratch[2], error));
    if (job->from)
        LP_TRY(leaper_set_add_empty(job->from, &scratch[0], job->board, NULL, error));
    return job->to ? leaper_set_add_empty(job->to, &scratch[1], job->board, job->from, error)
                   : LEAPER_OK;
}

leaper_status lp_load_squares(lp_job *job, leaper_error *error)
{
    leaper_set scratch[3] = {0};
    const leaper_status status = read_all(job, scratch, error);
    for (size_t i = 0; i < LP_COUNT(scratch); i++)
        lp_set_release(&scratch[i]);
    return status;
}

static leaper_status put_pieces(lp_job *job, const char *entry, leaper_set sets[2],
                                leaper_error *error)
{
    lp_span rest = lp_span_of(entry);
    char label[LEAPER_LABEL_SIZE] = "";
    (void)lp_put_code_point(label, lp_take_symbol(&rest));
    if (!lp_take_prefix(&rest, "=") || !lp_length(rest))
        return LP_MISUSE(error, "--put takes LABEL=SET, such as k=h4, not '%s'", entry);
    const bool has_side = job->game && lp_is_letter(*label) && leaper_game_rule(job->game, label);
    const leaper_side side = lp_lower(*label) == *label ? LEAPER_BLACK : LEAPER_WHITE;
    LP_TRY(lp_read_squares(job, OPT_PUT, rest, NULL, sets, error));
    for (lp_set_cursor at = {.set = &sets[0]}; lp_set_next(&at);)
        LP_TRY(lp_blame_setting(leaper_board_put(job->own_board, at.square, label,
                                                 has_side ? side : LEAPER_SIDE_DEFAULT, error),
                                "put", error));
    return LEAPER_OK;
}

leaper_status lp_put_pieces(lp_job *job, leaper_error *error)
{
    leaper_set sets[2] = {0};
    leaper_status status = LEAPER_OK;
    for (size_t i = 0; i < job->given.arguments.count && status == LEAPER_OK; i++)
        if (job->given.arguments.items[i].option == OPT_PUT)
            status = put_pieces(job, job->given.arguments.items[i].value, sets, error);
    lp_set_release(&sets[0]);
    lp_set_release(&sets[1]);
    return status;
}
