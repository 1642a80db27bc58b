#include <stdio.h>

#include "cli/commands.h"

static void put_option(sink *out, option_id option, command_id command)
{
    enum { HELP_COLUMN = 34 };
    const char *value = value_form(option, command);
    char left[80];
    const int length = snprintf(left, sizeof left, "  --%s%s%s", option_table[option].name,
                                value && value[0] != '[' ? " " : "", value ? value : "");
    lp_put_text(out, left);
    lp_put_spaces(out, length < HELP_COLUMN ? HELP_COLUMN - length : 2);
    lp_put_format(out, "%s\n", option_table[option].help);
}

static void put_options(sink *out, command_id command)
{
    const char *title = NULL;
    for (option_id option = 0; option < OPTION_COUNT; option++) {
        title = group_title(option) ? group_title(option) : title;
        if (!(option_table[option].commands >> command & 1))
            continue;
        if (title)
            lp_put_format(out, "\n%s:\n", title);
        title = NULL;
        put_option(out, option, command);
    }
}

static void put_overview(sink *out)
{
    lp_put_text(out, "Usage: leaper [COMMAND] [OPTION]...\n"
                     "How a piece gets from one square to another, and where it can get at all.\n"
                     "\nCommands:\n");
    for (command_id id = 0; id < COMMAND_COUNT; id++)
        lp_put_format(out, "  %-9s %s\n", command_table[id].name, command_table[id].summary);
    lp_put_text(out, "\nThe default is solve. 'leaper COMMAND --help' shows another's options.\n");
}

void put_help(sink *out, const arguments *given)
{
    const command_entry *command = &command_table[given->command];
    if (given->names_command)
        lp_put_format(out, "Usage: leaper %s\n%s.\n", command->usage, command->summary);
    else
        put_overview(out);
    put_options(out, given->command);
    lp_put_format(out, "\nDefaults are in brackets. Example:\n  %s\n", command->example);
}
