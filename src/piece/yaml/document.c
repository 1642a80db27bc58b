/* The tree is built from libyaml's events, because its own loader checks depth too late, keeps
 * cycles, and is blind to what aliases add up to. */
#include "piece/yaml/document.h"

#include <yaml.h>

#include "base/hash_map.h"
#include "base/input.h"
#include "base/limits.h"
#include "base/unicode.h"

/* Items and characters. A file within the size limit reaches it only through aliases. */
enum { MOST_WEIGHT = 2 * LP_MAX_TEXT, MOST_DIRECTIVES = 64 };

typedef struct reader {
    const char *file;
    lp_span text;
    lp_document *document;
    lp_item *open[LP_MAX_NESTING]; /* the collections that have begun and not ended */
    size_t depth;
    LP_LIST(lp_item *) anchored;
    lp_hash_map anchor_index; /* from a name's hash to its latest place in `anchored`, plus one */
    leaper_error *error;
} reader;

static lp_place place_of(const reader *r, yaml_mark_t mark)
{
    return (lp_place){r->file, (int64_t)mark.line + 1, (int64_t)mark.column + 1};
}

/* Whether most of the open collections are the values of a key `then`. */
static bool is_in_chain(const reader *r)
{
    size_t parts = 0;
    for (size_t i = 0; i < r->depth; i++) {
        const lp_item *open = r->open[i];
        const lp_item *key =
            open->children.count % 2 ? open->children.items[open->children.count - 1] : NULL;
        parts += key && key->shape == LP_SCALAR && lp_is_word(lp_trim(key->text), "then");
    }
    return parts > LP_MAX_NESTING / 2;
}

static leaper_status refuse_nesting(const reader *r, lp_place place)
{
    if (is_in_chain(r))
        return LP_FAIL_AT(r->error, LEAPER_OVER_LIMIT, place,
                          "this move has too many parts: 'then' can join at most 61, and fewer if "
                          "the last has 'legs' or 'blocking'");
    return LP_FAIL_AT(r->error, LEAPER_OVER_LIMIT, place,
                      "nested too deeply: the limit is %d levels", LP_MAX_NESTING);
}

static leaper_status make_item(reader *r, lp_item_shape shape, lp_place place,
                               const yaml_char_t *anchor, lp_item **item)
{
    *item = lp_alloc(1, sizeof **item);
    if (!*item)
        return LP_NO_MEMORY(r->error);
    **item = (lp_item){.shape = shape, .place = place, .made_before = r->document->made_last};
    r->document->made_last = *item;
    if (!anchor)
        return LEAPER_OK;
    const char *name = (const char *)anchor;
    (*item)->anchor = lp_copy_text(name, strlen(name));
    return lp_allocated(
        (*item)->anchor && LP_PUSH(&r->anchored, *item) &&
            lp_hash_map_set(&r->anchor_index, lp_hash_text(0, name), r->anchored.count),
        r->error);
}

/* Gives a complete item to the collection around it. */
static leaper_status attach(reader *r, const lp_item *item, lp_place place)
{
    if (r->depth + item->height > LP_MAX_NESTING)
        return refuse_nesting(r, place);
    if (r->depth > 0)
        return lp_allocated(LP_PUSH(&r->open[r->depth - 1]->children, item), r->error);
    if (r->document->root && !item->is_null)
        return LP_REFUSE(r->error, place,
                         "a second YAML document, but a rule file holds one piece");
    if (!item->is_null)
        r->document->root = item;
    return LEAPER_OK;
}

static leaper_status take_scalar(reader *r, const yaml_event_t *event, lp_place place)
{
    const char *value = (const char *)event->data.scalar.value;
    const size_t length = event->data.scalar.length;
    if (memchr(value, '\0', length))
        return LP_REFUSE(r->error, place, "a NUL character in a value");
    lp_item *item = NULL;
    LP_TRY(make_item(r, LP_SCALAR, place, event->data.scalar.anchor, &item));
    const char *copy = lp_copy_text(value, length);
    if (!copy)
        return LP_NO_MEMORY(r->error);
    item->text = (lp_span){copy, copy + length};
    item->is_null = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                    (length == 0 || lp_is_word(item->text, "~") || lp_is_word(item->text, "null"));
    item->weight = length + 1;
    return attach(r, item, place);
}

static leaper_status take_alias(reader *r, const char *name, lp_place place)
{
    const uint64_t index = lp_hash_map_get(&r->anchor_index, lp_hash_text(0, name));
    const lp_item *item = index ? r->anchored.items[index - 1] : NULL;
    if (!item || strcmp(item->anchor, name) != 0)
        return LP_REFUSE(r->error, place, "the alias *%.60s has no anchor before it", name);
    if (item->weight == 0)
        return LP_REFUSE(r->error, place, "the alias *%.60s is inside its own anchor: a cycle",
                         name);
    return attach(r, item, place);
}

static leaper_status begin_collection(reader *r, lp_item_shape shape, const yaml_char_t *anchor,
                                      lp_place place)
{
    if (r->depth == LP_MAX_NESTING)
        return refuse_nesting(r, place);
    return make_item(r, shape, place, anchor, &r->open[r->depth++]);
}

static leaper_status end_collection(reader *r)
{
    lp_item *item = r->open[--r->depth];
    item->weight = item->height = 1;
    for (size_t i = 0; i < item->children.count; i++) {
        const lp_item *child = item->children.items[i];
        item->weight += child->weight;
        item->height = child->height >= item->height ? child->height + 1 : item->height;
    }
    if (item->weight > MOST_WEIGHT)
        return LP_FAIL_AT(r->error, LEAPER_OVER_LIMIT, item->place,
                          "its aliases expand this file far past the limit of " LP_MAX_TEXT_TEXT);
    return attach(r, item, item->place);
}

static leaper_status take_event(reader *r, const yaml_event_t *event)
{
    const lp_place place = place_of(r, event->start_mark);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return take_scalar(r, event, place);
    case YAML_ALIAS_EVENT:
        return take_alias(r, (const char *)event->data.alias.anchor, place);
    case YAML_SEQUENCE_START_EVENT:
        return begin_collection(r, LP_SEQUENCE, event->data.sequence_start.anchor, place);
    case YAML_MAPPING_START_EVENT:
        return begin_collection(r, LP_MAPPING, event->data.mapping_start.anchor, place);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return r->depth ? end_collection(r) : LEAPER_OK;
    default:
        return LEAPER_OK;
    }
}

static lp_span line_at(lp_span text, int64_t line)
{
    for (; text.begin < text.end && line > 1; text.begin++)
        line -= *text.begin == '\n';
    const char *end = memchr(text.begin, '\n', lp_length(text));
    return (lp_span){text.begin, end ? end : text.end};
}

static bool is_indented_with_tab(lp_span line)
{
    while (lp_length(line) && (*line.begin == ' ' || *line.begin == '-'))
        line.begin++;
    return lp_length(line) && *line.begin == '\t';
}

/* libyaml takes a key without its colon for text that goes on in the next line, and so fails only
 * there. This gives the last line before that one which has any text, if it has no colon; else 0.
 */
static int64_t find_line_without_colon(lp_span text, int64_t before)
{
    int64_t found = 0;
    for (int64_t line = 1; line < before && text.begin < text.end; line++) {
        const char *end = memchr(text.begin, '\n', lp_length(text));
        const lp_span words = lp_trim((lp_span){text.begin, end ? end : text.end});
        if (lp_length(words) && *words.begin != '#')
            found = memchr(words.begin, ':', lp_length(words)) ? 0 : line;
        text.begin = end ? end + 1 : text.end;
    }
    return found;
}

static leaper_status refuse_syntax(const reader *r, const yaml_parser_t *parser)
{
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return LP_NO_MEMORY(r->error);
    lp_place place = place_of(r, parser->problem_mark);
    const lp_span text = line_at(r->text, place.line);
    const char *hint = memchr(text.begin, '\t', lp_length(text))
                           ? "; this line has a tab, where YAML may need a space"
                           : "";
    if (parser->error == YAML_READER_ERROR) { /* it gives only a byte offset */
        place = (lp_place){r->file, 1, 0};
        for (size_t i = 0; i < parser->problem_offset && i < lp_length(r->text); i++)
            place.line += r->text.begin[i] == '\n';
        hint = "; a rule file is text in UTF-8 or UTF-16";
    } else if (is_indented_with_tab(text)) {
        return LP_REFUSE(r->error, place, "this line is indented with a tab; YAML needs spaces");
    } else if (strstr(parser->problem, "expected ':'") ||
               strstr(parser->problem, "mapping values")) {
        const int64_t line = parser->context ? place_of(r, parser->context_mark).line
                                             : find_line_without_colon(r->text, place.line);
        if (line)
            return LP_REFUSE(r->error, ((lp_place){r->file, line, 0}),
                             "this line needs a colon and a space after its key");
    }
    if (!parser->context)
        return LP_REFUSE(r->error, place, "%s%s", parser->problem, hint);
    return LP_REFUSE(r->error, place, "%s (%s, from line %zu)%s", parser->problem, parser->context,
                     parser->context_mark.line + 1, hint);
}

static leaper_status read_events(reader *r, yaml_parser_t *parser)
{
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event))
            return refuse_syntax(r, parser);
        ended = event.type == YAML_STREAM_END_EVENT;
        const leaper_status status = take_event(r, &event);
        yaml_event_delete(&event);
        LP_TRY(status);
    }
    return LEAPER_OK;
}

/* Text copied from a web page has no-break spaces where YAML needs plain ones. */
static void replace_odd_spaces(leaper_input *input)
{
    char *text = input->text.items;
    size_t kept = input->taken;
    for (size_t i = input->taken; i < input->text.count; i++) {
        const bool is_unbreakable =
            text[i] == '\xC2' && i + 1 < input->text.count && text[i + 1] == '\xA0';
        text[kept++] = (char)(is_unbreakable ? ' ' : text[i]);
        i += is_unbreakable;
    }
    input->text.count = kept;
}

/* JSON writes an emoji as a surrogate pair, which libyaml refuses. So the character itself takes
 * the pair's place, in a file that begins as JSON does. */
static void replace_surrogate_pairs(leaper_input *input)
{
    lp_span rest = lp_input_unread(input);
    char *kept = input->text.items + input->taken;
    if (lp_length(lp_trim(rest)) == 0 || *lp_trim(rest).begin != '{')
        return;
    for (bool is_quoted = false; lp_length(rest);) {
        lp_span after = rest;
        uint32_t code = 0;
        if (is_quoted && lp_take_unicode_escape(&after, &code) && code > 0xFFFF) {
            kept += lp_put_code_point(kept, code);
            rest = after;
            continue;
        }
        is_quoted ^= *rest.begin == '"';
        if (is_quoted && *rest.begin == '\\' && lp_length(rest) > 1)
            *kept++ = *rest.begin++;
        *kept++ = *rest.begin++;
    }
    input->text.count = (size_t)(kept - input->text.items);
}

static leaper_status read_whole(leaper_input *input, leaper_error *error)
{
    const lp_place place = {input->name, 0, 0};
    while (!input->ended) {
        LP_TRY(lp_input_fill(input, error));
        if (input->bytes_read > LP_MAX_TEXT)
            return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                              "too large: the limit for a rule file is " LP_MAX_TEXT_TEXT);
    }
    replace_odd_spaces(input);
    replace_surrogate_pairs(input);
    /* libyaml compares every %TAG with every other before it gives the first event. */
    const lp_span text = lp_input_unread(input);
    size_t directives = 0;
    for (const char *at = text.begin; at + 4 < text.end; at++)
        directives += *at == '%' && memcmp(at, "%TAG", 4) == 0;
    if (directives > MOST_DIRECTIVES)
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place, "more than %d %%TAG directives",
                          MOST_DIRECTIVES);
    return LEAPER_OK;
}

leaper_status lp_document_read(leaper_input *input, lp_document *document, leaper_error *error)
{
    *document = (lp_document){0};
    LP_TRY(read_whole(input, error));
    reader r = {
        .file = input->name, .text = lp_input_unread(input), .document = document, .error = error};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return LP_NO_MEMORY(error);
    yaml_parser_set_input_string(&parser, (const unsigned char *)r.text.begin, lp_length(r.text));
    const leaper_status status = read_events(&r, &parser);
    yaml_parser_delete(&parser);
    lp_free(r.anchored.items);
    lp_hash_map_release(&r.anchor_index);
    return status;
}

void lp_document_release(lp_document *document)
{
    while (document->made_last) {
        lp_item *item = document->made_last;
        document->made_last = item->made_before;
        lp_free(item->text.begin);
        lp_free(item->children.items);
        lp_free(item->anchor);
        lp_free(item);
    }
}
