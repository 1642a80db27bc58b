/* The list of a request's settings. */
#include "base/text.h"
#include "request/options.h"

bool lp_raw_settings_add(lp_raw_settings *given, option_id option, const char *value)
{
    char *copy = lp_copy_text(value, strlen(value));
    if (!copy || !LP_RESERVE(&given->arguments, given->arguments.count + 1)) {
        lp_free(copy);
        return false;
    }
    if (!lp_option_table[option].repeats)
        lp_raw_settings_remove(given, option);
    given->arguments.items[given->arguments.count++] = (lp_argument){option, copy};
    given->last[option] = copy;
    return true;
}

bool lp_raw_settings_copy(lp_raw_settings *copy, const lp_raw_settings *given)
{
    *copy = *given;
    memset(&copy->arguments, 0, sizeof copy->arguments);
    for (size_t i = 0; i < given->arguments.count; i++)
        if (!lp_raw_settings_add(copy, given->arguments.items[i].option,
                                 given->arguments.items[i].value))
            return false;
    return true;
}

void lp_raw_settings_remove(lp_raw_settings *given, option_id option)
{
    size_t kept = 0;
    for (size_t i = 0; i < given->arguments.count; i++)
        if (given->arguments.items[i].option == option)
            lp_free(given->arguments.items[i].value);
        else
            given->arguments.items[kept++] = given->arguments.items[i];
    given->arguments.count = kept;
    given->last[option] = NULL;
}

void lp_raw_settings_release(lp_raw_settings *given)
{
    for (size_t i = 0; i < given->arguments.count; i++)
        lp_free(given->arguments.items[i].value);
    lp_free(given->arguments.items);
}

static const char *next_value(const lp_raw_settings *given, option_id option, size_t *index)
{
    while (*index < given->arguments.count) {
        const lp_argument *argument = &given->arguments.items[(*index)++];
        if (argument->option == option)
            return argument->value;
    }
    return NULL;
}

bool lp_raw_settings_agree_on(const lp_raw_settings *a, const lp_raw_settings *b, option_id option)
{
    for (size_t i = 0, k = 0;;) {
        const char *mine = next_value(a, option, &i);
        if (!lp_same_text(mine, next_value(b, option, &k)))
            return false;
        if (!mine)
            return true;
    }
}

/* The first argument from `*index` on that does more than shape the answer, or NULL. */
static const lp_argument *next_to_load(const lp_raw_settings *given, size_t *index)
{
    while (*index < given->arguments.count) {
        const lp_argument *argument = &given->arguments.items[(*index)++];
        if (!lp_option_table[argument->option].shapes_answer)
            return argument;
    }
    return NULL;
}

bool lp_raw_settings_loads_alike(const lp_raw_settings *a, const lp_raw_settings *b)
{
    for (size_t i = 0, k = 0;;) {
        const lp_argument *mine = next_to_load(a, &i);
        const lp_argument *other = next_to_load(b, &k);
        if (!mine || !other)
            return !mine && !other;
        if (mine->option != other->option || strcmp(mine->value, other->value) != 0)
            return false;
    }
}
