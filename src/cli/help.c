#include "cli/help.h"

#include "base/text.h"

static void put_option(lp_buffer *out, const leaper_setting *option, const leaper_command *command)
{
    enum { HELP_COLUMN = 34 };
    const char *value = strcmp(option->name, "format") == 0 ? command->formats : option->value;
    const size_t first = out->text.count;
    lp_append(out, "  --%s%s%s", option->name, value && value[0] != '[' ? " " : "",
              value ? value : "");
    const int length = (int)(out->text.count - first);
    lp_append(out, "%*s%s\n", length < HELP_COLUMN ? HELP_COLUMN - length : 2, "", option->help);
}

static void put_options(lp_buffer *out, const leaper_command *command)
{
    const leaper_setting *option = NULL;
    const char *group = NULL;
    for (size_t i = 0; (option = leaper_setting_at(i)); i++) {
        if (!leaper_command_takes(command, option))
            continue;
        if (!lp_same_text(group, option->group))
            lp_append(out, "\n%s:\n", option->group);
        group = option->group;
        put_option(out, option, command);
    }
}

static void put_overview(lp_buffer *out)
{
    const leaper_command *command = NULL;
    lp_append(out, "Usage: leaper [COMMAND] [OPTION]...\n"
                   "Find how a board-game piece gets from one square to another.\n"
                   "\nCommands:\n");
    for (size_t i = 0; (command = leaper_command_at(i)); i++)
        lp_append(out, "  %-9s %s\n", command->name, command->summary);
    lp_append(out, "\nThe default command is solve, and its options follow. For those of another\n"
                   "command, run 'leaper COMMAND --help'.\n");
}

char *help_text(const arguments *given)
{
    const leaper_command *command = given->command;
    lp_buffer out = {0};
    if (given->names_command)
        lp_append(&out, "Usage: leaper %s\n%s.\n", command->usage, command->summary);
    else
        put_overview(&out);
    put_options(&out, command);
    lp_append(&out, "\nDefaults are in parentheses. For example:\n  %s\n", command->example);
    return lp_buffer_take(&out);
}
