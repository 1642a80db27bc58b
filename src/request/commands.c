/* The list of the commands. */
#include "request/command.h"

const leaper_command *leaper_command_at(size_t index)
{
    static const lp_command *const commands[] = {
        &lp_solve_command, &lp_baekjoon_command, &lp_map_command,   &lp_walks_command,
        &lp_tour_command,  &lp_arrange_command,  &lp_moves_command, &lp_analyze_command,
        &lp_board_command, &lp_show_command,     &lp_list_command};
    return index < LP_COUNT(commands) ? &commands[index]->about : NULL;
}

bool leaper_command_takes(const leaper_command *command, const leaper_setting *setting)
{
    return ((const lp_command *)command)->takes[setting - lp_option_table];
}
