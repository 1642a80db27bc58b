#include "piece/yaml/values.h"

#include "base/label_range.h"
#include "base/spelling.h"
#include "base/unicode.h"

const char *const lp_symmetry_words[] = {"none", "mirror", "rotate", "all", "cube", NULL};
const char *const lp_hop_words[] = {"none", "cannon", "grasshopper", NULL};
const char *const lp_only_words[] = {"both", "move", "capture", NULL};

leaper_status lp_expect(const lp_item *item, lp_item_shape shape, const char *key, const char *form,
                        leaper_error *error)
{
    if (item->shape == shape)
        return LEAPER_OK;
    if (item->shape == LP_SCALAR)
        return LP_REFUSE(error, item->place, "%s takes %s, not '%.*s'", key, form,
                         LP_QUOTE(item->text));
    return LP_REFUSE(error, item->place, "%s takes %s, not a %s", key, form,
                     item->shape == LP_SEQUENCE ? "list" : "mapping");
}

leaper_status lp_read_keys(const lp_item *mapping, const char *const *keys, const char *what,
                           const lp_item **values, leaper_error *error)
{
    LP_TRY(lp_expect(mapping, LP_MAPPING, what, "keys with values", error));
    for (size_t i = 0; i < mapping->children.count; i += 2) {
        const lp_item *key = mapping->children.items[i];
        LP_TRY(lp_expect(key, LP_SCALAR, "a key", "a word", error));
        if (lp_is_word(key->text, "<<"))
            return LP_REFUSE(error, key->place,
                             "merge keys (<<) are not supported; use an alias for each value");
        size_t index = 0;
        LP_TRY(lp_choose_word(lp_trim(key->text), keys, "key", key->place, &index, error));
        if (values[index])
            return LP_REFUSE(error, key->place, "duplicate key: '%s' is given twice", keys[index]);
        values[index] = mapping->children.items[i + 1];
    }
    return LEAPER_OK;
}

leaper_status lp_read_integer(const lp_item *item, const char *key, int64_t *value,
                              leaper_error *error)
{
    LP_TRY(lp_expect(item, LP_SCALAR, key, "a whole number here", error));
    if (!lp_parse_integer(lp_trim(item->text), value))
        return LP_REFUSE(error, item->place, "%s: '%.*s' is not a whole number", key,
                         LP_QUOTE(item->text));
    return LEAPER_OK;
}

leaper_status lp_read_word(const lp_item *item, const char *const *words, const char *key,
                           size_t *index, leaper_error *error)
{
    if (!lp_is_given(item))
        return LEAPER_OK;
    LP_TRY(lp_expect(item, LP_SCALAR, key, "a word", error));
    return lp_choose_word(lp_trim(item->text), words, key, item->place, index, error);
}

static leaper_status append_labels(lp_buffer *labels, const lp_item *item, const char *key,
                                   leaper_error *error)
{
    LP_TRY(lp_expect(item, LP_SCALAR, key, "labels, such as cC", error));
    if (item->is_null && lp_length(item->text) == 0)
        return LP_REFUSE(error, item->place, "%s has no labels; put # in quotes, as \"#\"", key);
    lp_span rest = item->is_null ? lp_span_of("") : lp_trim(item->text);
    while (lp_length(rest)) {
        char ends[2];
        const char *begin = rest.begin;
        if (lp_take_label_range(&rest, ends)) {
            lp_append_labels(labels, (lp_span){begin, rest.begin});
            continue;
        }
        const uint32_t symbol = lp_take_symbol(&rest);
        if (symbol == 0)
            break;
        if (lp_label_fault(symbol))
            return LP_REFUSE(error, item->place, "%s holds %s", key, lp_label_fault(symbol));
        char bytes[4];
        if (symbol != ' ')
            lp_append(labels, "%.*s", (int)lp_put_code_point(bytes, symbol), bytes);
    }
    return LEAPER_OK;
}

leaper_status lp_read_labels(const lp_item *item, const char *key, char **labels,
                             leaper_error *error)
{
    lp_buffer buffer = {0};
    leaper_status status = LEAPER_OK;
    if (item && item->shape != LP_SEQUENCE)
        status = append_labels(&buffer, item, key, error);
    else
        for (size_t i = 0; item && i < item->children.count && status == LEAPER_OK; i++)
            status = append_labels(&buffer, item->children.items[i], key, error);
    *labels = lp_buffer_take(&buffer);
    return status == LEAPER_OK ? lp_allocated(!buffer.failed, error) : status;
}
