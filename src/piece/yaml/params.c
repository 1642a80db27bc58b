#include "piece/yaml/params.h"

#include "base/spelling.h"
#include "piece/yaml/values.h"

enum { MOST_PARAMS = 64, LONGEST_NAME = 60 };

/* The count of them if there is no such parameter. */
static size_t find_param(const leaper_piece *piece, lp_span name)
{
    size_t i = 0;
    while (i < piece->param_names.count && !lp_is_word(name, piece->param_names.items[i]))
        i++;
    return i;
}

static leaper_status expect_param(const leaper_piece *piece, lp_span name, lp_place place,
                                  size_t *index, leaper_error *error)
{
    *index = find_param(piece, name);
    if (*index < piece->param_names.count)
        return LEAPER_OK;
    if (piece->param_names.count)
        return lp_refuse_word(name, piece->param_names.items, piece->param_names.count, "parameter",
                              place, error);
    return LP_REFUSE(error, place,
                     "unknown parameter '%.*s': the file has none; list them with their defaults, "
                     "as in 'params: {%.*s: 1}'",
                     LP_QUOTE(name), LP_QUOTE(name));
}

static leaper_status add_param(leaper_piece *piece, const lp_item *key, const lp_item *value,
                               leaper_error *error)
{
    int64_t number = 0;
    LP_TRY(lp_expect(key, LP_SCALAR, "params", "names with numbers", error));
    const lp_span name = lp_trim(key->text);
    if (lp_length(name) == 0 || lp_length(name) > LONGEST_NAME || *name.begin == '$' ||
        strchr(name.begin, '='))
        return LP_REFUSE(
            error, key->place,
            "a parameter's name has up to %d bytes, and here no $ or =; '%.*s' is not one",
            LONGEST_NAME, LP_QUOTE(name));
    if (find_param(piece, name) < piece->param_names.count)
        return LP_REFUSE(error, key->place, "the parameter '%.*s' is given twice", LP_QUOTE(name));
    if (piece->param_names.count == MOST_PARAMS)
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, key->place,
                          "a rule file has at most %d parameters", MOST_PARAMS);
    LP_TRY(lp_read_integer(value, "a parameter's default", &number, error));
    const char *kept = lp_piece_keep(piece, lp_copy_text(name.begin, lp_length(name)));
    return lp_allocated(
        kept && LP_PUSH(&piece->param_values, number) && LP_PUSH(&piece->param_names, kept), error);
}

leaper_status lp_read_params(const lp_item *params, const lp_params *given, leaper_piece *piece,
                             lp_place place, leaper_error *error)
{
    if (lp_is_given(params))
        LP_TRY(lp_expect(params, LP_MAPPING, "params", "names with numbers, such as {walls: 1}",
                         error));
    for (size_t i = 0; params && i < params->children.count; i += 2)
        LP_TRY(add_param(piece, params->children.items[i], params->children.items[i + 1], error));
    for (size_t i = 0, index = 0; i < given->count; i++) {
        const lp_param *param = &given->items[i];
        LP_TRY(expect_param(piece, lp_span_of(param->key), place, &index, error));
        if (!lp_parse_integer(lp_span_of(param->value), &piece->param_values.items[index]))
            return LP_REFUSE(error, place, "%.60s must be a whole number, not '%.60s'", param->key,
                             param->value);
    }
    return LEAPER_OK;
}

/* Takes all up to a $ off the text, and gives it as the sign of a number: 1, -1, or 0 if it is
 * none. */
static int64_t take_sign(lp_span *text)
{
    const char *dollar = memchr(text->begin, '$', lp_length(*text));
    char one[8] = "";
    int64_t sign = 0;
    if (!dollar || (size_t)(dollar - text->begin) >= sizeof one - 1 ||
        (dollar > text->begin && lp_is_digit(dollar[-1])))
        return 0;
    memcpy(one, text->begin, (size_t)(dollar - text->begin));
    one[dollar - text->begin] = '1';
    text->begin = dollar + 1;
    return lp_parse_integer(lp_span_of(one), &sign) ? sign : 0;
}

bool lp_names_param(const lp_item *item)
{
    lp_span text = item->shape == LP_SCALAR ? lp_trim(item->text) : lp_span_of("");
    bool names = take_sign(&text) != 0;
    for (size_t i = 0; i < item->children.count && !names; i++)
        names = lp_names_param(item->children.items[i]);
    return names;
}

leaper_status lp_read_number(const leaper_piece *piece, const lp_item *item, const char *key,
                             int64_t *value, leaper_error *error)
{
    lp_span name = piece && item->shape == LP_SCALAR ? lp_trim(item->text) : lp_span_of("");
    const int64_t sign = take_sign(&name);
    size_t index = 0;
    if (!piece || sign == 0)
        return lp_read_integer(item, key, value, error);
    LP_TRY(expect_param(piece, name, item->place, &index, error));
    *value = sign * piece->param_values.items[index];
    return LEAPER_OK;
}

leaper_status lp_read_vector(const leaper_piece *piece, const lp_item *item, const char *key,
                             lp_vector *vector, leaper_error *error)
{
    const size_t count = item->children.count;
    LP_TRY(lp_expect(item, LP_SEQUENCE, key, "[rows, columns] here", error));
    if (count != 2 && count != 3)
        return LP_REFUSE(
            error, item->place,
            "%s takes two numbers, [rows, columns], or three with the layers first, not %zu", key,
            count);
    vector->layer = 0;
    if (count == 3)
        LP_TRY(lp_read_number(piece, item->children.items[0], key, &vector->layer, error));
    LP_TRY(lp_read_number(piece, item->children.items[count - 2], key, &vector->row, error));
    return lp_read_number(piece, item->children.items[count - 1], key, &vector->col, error);
}
