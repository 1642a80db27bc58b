#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"

static outcome find_option(const char *name, size_t length, option_id *found)
{
    lp_suggestion nearest = {.typed = {name, name + length}};
    for (*found = 0; *found < OPTION_COUNT; ++*found) {
        const char *known = option_table[*found].name;
        if (strlen(known) == length && strncmp(name, known, length) == 0)
            return ANSWERED;
        lp_consider_word(&nearest, known);
    }
    if (!lp_is_likely(&nearest))
        return MISUSE("unknown option '--%.*s'; see 'leaper --help'", (int)length, name);
    return MISUSE("unknown option '--%.*s'; did you mean '--%s'?", (int)length, name, nearest.word);
}

static bool is_number(const char *word)
{
    return word && *word && word[strspn(word, "0123456789")] == '\0';
}

/* Takes the option at `**rest`, and its value, which may well start with a minus. */
static outcome take_option(char *const **rest, arguments *given)
{
    const char *name = **rest + 2;
    const char *equals = strchr(name, '=');
    argument taken = {.value = equals ? equals + 1 : ""};
    REQUIRE(find_option(name, equals ? (size_t)(equals - name) : strlen(name), &taken.option));
    const option_entry *entry = &option_table[taken.option];
    const bool may_be_bare = !entry->value || entry->value[0] == '[';
    if (equals && !entry->value)
        return MISUSE("--%s takes no value", entry->name);
    if (!equals && entry->value && (!may_be_bare || is_number((*rest)[1])))
        taken.value = *++*rest;
    const bool may_be_empty = may_be_bare || taken.option == OPT_EMPTY;
    if (!taken.value || (!*taken.value && !may_be_empty))
        return MISUSE("--%s needs a value: %s", entry->name, entry->value);
    if (given->last[taken.option] && (taken.option == OPT_FROM || taken.option == OPT_TO))
        report("warning: --%s is repeated, and only the last counts; for both, write --%s '%s %s'",
               entry->name, entry->name, given->last[taken.option], taken.value);
    given->last[taken.option] = taken.value;
    given->all[given->count++] = taken;
    return ANSWERED;
}

static outcome take_word(const char *word, arguments *given)
{
    if (strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        given->last[OPT_HELP] = "";
        return ANSWERED;
    }
    if (word[0] == '-')
        return MISUSE("unknown option '%s'; options start with two hyphens", word);
    if (given->names_command)
        return MISUSE("unexpected argument '%s'; see 'leaper %s --help'", word,
                      command_table[given->command].name);
    for (given->command = 0; given->command < COMMAND_COUNT; given->command++)
        if (strcmp(word, command_table[given->command].name) == 0) {
            given->names_command = true;
            return ANSWERED;
        }
    return MISUSE("unknown command '%s'; see 'leaper --help'", word);
}

outcome split_arguments(int argc, char *const *argv, arguments *given)
{
    *given = (arguments){.command = SOLVE, .all = calloc((size_t)argc + 1, sizeof *given->all)};
    if (!given->all)
        return FAIL_FOR_MEMORY();
    for (char *const *rest = argv + (argc > 0); *rest; rest++)
        REQUIRE(strncmp(*rest, "--", 2) == 0 ? take_option(&rest, given) : take_word(*rest, given));
    const char *command = command_table[given->command].name;
    for (option_id option = 0; option < OPTION_COUNT; option++)
        if (given->last[option] && !(option_table[option].commands >> given->command & 1))
            return MISUSE("%s takes no --%s; see 'leaper %s --help'", command,
                          option_table[option].name, command);
    return ANSWERED;
}
