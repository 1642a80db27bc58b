#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* Says what a word that is neither an option nor a command was likely meant for. */
static outcome refuse_word(const char *word, const arguments *given)
{
    const argument *last = given->count ? &given->all[given->count - 1] : NULL;
    const char *name = last ? option_table[last->option].name : "";
    const char *form =
        last && option_table[last->option].value ? option_table[last->option].value : "";
    if (last && is_number(word) && is_number(last->value) &&
        (last->option == OPT_BOARD || strcmp(form, "SET") == 0))
        return MISUSE("--%s takes one word; write --%s %s%c%s", name, name, last->value,
                      last->option == OPT_BOARD ? 'x' : ',', word);
    if (access(word, F_OK) == 0)
        return MISUSE(
            "'%s' is a file, which needs its place: --board %s, --rule %s, or < %s for queries",
            word, word, word, word);
    if (strcmp(form, "SET") == 0 && last)
        return MISUSE("unexpected argument '%s'; a set is one word, so write --%s '%s %s'", word,
                      name, last->value, word);
    if (given->names_command)
        return MISUSE("unexpected argument '%s'; see 'leaper %s --help'", word,
                      command_table[given->command].name);
    return MISUSE("unknown command '%s'; see 'leaper --help'", word);
}

static outcome take_word(const char *word, arguments *given)
{
    if (strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        given->last[OPT_HELP] = "";
        return ANSWERED;
    }
    if (word[0] == '-')
        return MISUSE("unknown option '%s'; options start with two hyphens", word);
    for (command_id command = 0; command < COMMAND_COUNT && !given->names_command; command++)
        if (strcmp(word, command_table[command].name) == 0) {
            given->command = command;
            given->names_command = true;
            return ANSWERED;
        }
    return refuse_word(word, given);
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
