#include "request/commands/piece_words.h"

#include "render/style.h"

const char *lp_side_word(const lp_job *job, leaper_side side)
{
    if (job->game && leaper_game_style(job->game) == LEAPER_SHOGI_STYLE)
        return side == LEAPER_BLACK ? "gote" : "sente";
    return side == LEAPER_BLACK ? "black" : "white";
}

void lp_say_piece_on(lp_buffer *words, const lp_job *job, leaper_square square)
{
    char label[LEAPER_LABEL_SIZE];
    leaper_board_label(job->board, square, label);
    const char *rule = job->game ? leaper_game_rule(job->game, label) : NULL;
    const leaper_side side = leaper_board_side(job->board, square);
    if (side)
        lp_append(words, "%s ", lp_side_word(job, side));
    if (leaper_board_is_promoted(job->board, square))
        lp_append(words, "promoted ");
    if (rule && !strpbrk(rule, "{/."))
        lp_append(words, "%s",
                  lp_name_in_words(strchr(rule, '-') ? strrchr(rule, '-') + 1 : rule).text);
    else
        lp_append(words, "piece %s", label);
}

void lp_say_square(lp_buffer *words, const lp_job *job, leaper_square square)
{
    char name[LEAPER_NAME_SIZE];
    (void)leaper_square_name(job->board, square, job->options.origin, job->options.notation, name);
    lp_append(words, "%s", name);
}
