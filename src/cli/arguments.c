#include "cli/arguments.h"

#include <unistd.h>

#include "base/spelling.h"

static bool is_named(const leaper_setting *option, const char *name)
{
    return strcmp(option->name, name) == 0;
}

const argument *find_argument(const arguments *given, const char *name)
{
    for (size_t i = given->all.count; i-- > 0;)
        if (is_named(given->all.items[i].option, name))
            return &given->all.items[i];
    return NULL;
}

static const leaper_command *find_command(lp_span name)
{
    const leaper_command *command = NULL;
    for (size_t i = 0; (command = leaper_command_at(i)); i++)
        if (strlen(command->name) == lp_length(name) &&
            strncmp(command->name, name.begin, lp_length(name)) == 0)
            break;
    return command;
}

static exit_code find_option(lp_span name, const leaper_setting **found)
{
    lp_suggestion nearest = {.typed = name};
    const int length = (int)lp_length(name);
    for (size_t i = 0; (*found = leaper_setting_at(i)); i++) {
        const char *known = (*found)->name;
        if (strlen(known) == lp_length(name) && strncmp(name.begin, known, lp_length(name)) == 0)
            return ANSWERED;
        lp_consider_word(&nearest, known);
    }
    if (find_command(name))
        return MISUSE("%.*s is a command, so it has no hyphens: write 'leaper %.*s'", length,
                      name.begin, length, name.begin);
    if (!lp_is_likely(&nearest))
        return MISUSE("unknown option '--%.*s'; see 'leaper --help'", length, name.begin);
    return MISUSE("unknown option '--%.*s'; did you mean '--%s'?", length, name.begin,
                  nearest.word);
}

static bool is_number(const char *word)
{
    return word && *word && word[strspn(word, "0123456789")] == '\0';
}

/* Such as 4, 4,2 or c6. */
static bool looks_like_square(const char *word)
{
    const char *digits = word + lp_is_letter(*word);
    return lp_is_digit(*digits) && digits[strspn(digits, "0123456789, ")] == '\0';
}

static void warn_of_repeat(const arguments *given, argument taken)
{
    const char *name = taken.option->name;
    const argument *earlier = find_argument(given, name);
    if (earlier && (is_named(taken.option, "from") || is_named(taken.option, "to")))
        report("warning: --%s is repeated, and only the last counts; for both, write --%s '%s %s'",
               name, name, earlier->value, taken.value);
}

/* Takes the option at `**rest`, and its value, which may well start with a minus. */
static exit_code take_option(char *const **rest, arguments *given)
{
    const char *name = **rest + 2;
    const char *equals = strchr(name, '=');
    argument taken = {.value = equals ? equals + 1 : NULL};
    REQUIRE(find_option(equals ? (lp_span){name, equals} : lp_span_of(name), &taken.option));
    const char *form = taken.option->value;
    const bool may_be_bare = !form || form[0] == '[';
    if (equals && !form)
        return MISUSE("--%s takes no value", taken.option->name);
    if (!equals && form && (!may_be_bare || is_number((*rest)[1])))
        taken.value = *++*rest;
    if (!may_be_bare && (!taken.value || (!*taken.value && !is_named(taken.option, "empty"))))
        return MISUSE("--%s needs a value: %s", taken.option->name, form);
    warn_of_repeat(given, taken);
    given->asks_for_help |= is_named(taken.option, "help");
    return LP_PUSH(&given->all, taken) ? ANSWERED : FAIL_FOR_MEMORY();
}

/* Says what a word that is neither an option nor a command was likely meant for. */
static exit_code refuse_word(const char *word, const arguments *given)
{
    const argument *last = given->all.count ? &given->all.items[given->all.count - 1] : NULL;
    const bool after_board = last && is_named(last->option, "board");
    const bool after_set = last && lp_same_text(last->option->value, "SET");
    if ((after_board || after_set) && is_number(word) && is_number(last->value))
        return MISUSE("--%s takes one word; write --%s %s%c%s", last->option->name,
                      last->option->name, last->value, after_board ? 'x' : ',', word);
    if (access(word, F_OK) == 0)
        return MISUSE(
            "'%s' is a file, which needs its place: --board %s, --rule %s, or < %s for queries",
            word, word, word, word);
    if (after_set)
        return MISUSE("unexpected argument '%s'; a set is one word, so write --%s '%s %s'", word,
                      last->option->name, last->value, word);
    if (looks_like_square(word) && !given->names_command)
        return MISUSE("'%s' needs an option before it; give squares as in --from 4,2 --to 2,5, or "
                      "on standard input, as in: echo 4 2 2 5 | leaper",
                      word);
    if (given->names_command)
        return MISUSE("unexpected argument '%s'; see 'leaper %s --help'", word,
                      given->command->name);
    return MISUSE("unknown command '%s'; see 'leaper --help'", word);
}

static exit_code take_word(const char *word, arguments *given)
{
    const leaper_command *command = find_command(lp_span_of(word));
    if (strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        given->asks_for_help = true;
        return ANSWERED;
    }
    if (word[0] == '-')
        return MISUSE("unknown option '%s'; options start with two hyphens", word);
    if (!command || given->names_command)
        return refuse_word(word, given);
    given->command = command;
    given->names_command = true;
    return ANSWERED;
}

exit_code split_arguments(int argc, char *const *argv, arguments *given)
{
    *given = (arguments){.command = leaper_command_at(0)};
    for (char *const *rest = argv + (argc > 0); *rest; rest++)
        REQUIRE(strncmp(*rest, "--", 2) == 0 ? take_option(&rest, given) : take_word(*rest, given));
    const char *command = given->command->name;
    for (size_t i = 0; i < given->all.count; i++)
        if (!leaper_command_takes(given->command, given->all.items[i].option))
            return MISUSE("%s takes no --%s; see 'leaper %s --help'", command,
                          given->all.items[i].option->name, command);
    return ANSWERED;
}
