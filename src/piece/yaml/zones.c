#include "piece/yaml/zones.h"

#include "base/arith.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "piece/yaml/values.h"

/* Looks a name up in any letter case. `*key` ends as its key in the index, free or not. */
static const lp_zone *look_up(const leaper_piece *piece, const lp_hash_map *index, lp_span name,
                              uint64_t *key)
{
    *key = 0;
    for (const char *at = name.begin; at < name.end; at++)
        *key = lp_hash(*key, (unsigned char)lp_lower(*at));
    for (uint64_t found = 0; (found = lp_hash_map_get(index, *key)) != 0; ++*key)
        if (lp_is_word(name, piece->zones.items[found - 1]->name))
            return piece->zones.items[found - 1];
    return NULL;
}

static leaper_status read_rectangle(const lp_item *item, const leaper_piece *piece, lp_zone *zone,
                                    leaper_error *error)
{
    const size_t count = item->children.count;
    if (item->shape != LP_SEQUENCE || (count != 2 && count != 4))
        return LP_REFUSE(error, item->place,
                         "a zone is a list of squares [r, c] and rectangles [r1, c1, r2, c2]");
    int64_t n[4];
    for (size_t i = 0; i < LP_COUNT(n); i++) {
        LP_TRY(lp_read_integer(item->children.items[i % count], "a zone", &n[i], error));
        if (n[i] < 0 || n[i] >= (i % 2 ? piece->cols : piece->rows))
            return LP_REFUSE(error, item->place,
                             "zone '%.60s' reaches off the piece's %dx%d board; count from 0, or "
                             "set 'board'",
                             zone->name, piece->rows, piece->cols);
    }
    const lp_rectangle rectangle = {(int32_t)lp_min(n[0], n[2]), (int32_t)lp_min(n[1], n[3]),
                                    (int32_t)lp_max(n[0], n[2]), (int32_t)lp_max(n[1], n[3])};
    return lp_allocated(LP_PUSH(&zone->rectangles, rectangle), error);
}

static leaper_status read_ranks(const lp_item *mapping, lp_zone *zone, leaper_error *error)
{
    static const char *const keys[] = {"ranks", NULL};
    const lp_item *ranks = NULL;
    LP_TRY(lp_read_keys(mapping, keys, "a zone", &ranks, error));
    if (!ranks || ranks->shape != LP_SEQUENCE || ranks->children.count != 2)
        return LP_REFUSE(error, mapping->place, "a zone of ranks is {ranks: [FIRST, LAST]}");
    for (size_t i = 0; i < LP_COUNT(zone->ranks); i++) {
        const lp_item *rank = ranks->children.items[i];
        LP_TRY(lp_read_integer(rank, "a rank", &zone->ranks[i], error));
        if (zone->ranks[i] == 0)
            return LP_REFUSE(error, rank->place,
                             "there is no rank 0: ranks count from 1 at the piece's own edge, and "
                             "from -1 at the far one");
    }
    return LEAPER_OK;
}

static leaper_status add_zone(const lp_item *name, leaper_piece *piece, lp_hash_map *index,
                              leaper_error *error)
{
    LP_TRY(lp_expect(name, LP_SCALAR, "a zone's name", "a word", error));
    const lp_span text = lp_trim(name->text);
    for (lp_span rest = text; lp_length(rest);)
        if (lp_is_control(lp_take_code_point(&rest)))
            return LP_REFUSE(error, name->place, "a zone's name holds a control character");
    uint64_t key = 0;
    if (look_up(piece, index, text, &key))
        return LP_REFUSE(error, name->place, "duplicate key: zone '%.*s' is given twice",
                         LP_QUOTE(text));
    lp_zone *zone = lp_alloc(1, sizeof *zone);
    if (!zone || !LP_PUSH(&piece->zones, zone)) {
        lp_free(zone);
        return LP_NO_MEMORY(error);
    }
    zone->name = lp_copy_text(text.begin, lp_length(text));
    return lp_allocated(zone->name && lp_hash_map_set(index, key, piece->zones.count), error);
}

leaper_status lp_read_zones(const lp_item *zones, leaper_piece *piece, lp_hash_map *index,
                            leaper_error *error)
{
    LP_TRY(lp_expect(zones, LP_MAPPING, "zones", "names, each with its squares", error));
    for (size_t i = 0; i < zones->children.count; i += 2) {
        const lp_item *squares = zones->children.items[i + 1];
        LP_TRY(add_zone(zones->children.items[i], piece, index, error));
        lp_zone *zone = piece->zones.items[piece->zones.count - 1];
        if (squares->shape == LP_MAPPING) {
            LP_TRY(read_ranks(squares, zone, error));
            continue;
        }
        LP_TRY(lp_expect(squares, LP_SEQUENCE, "a zone", "a list of squares", error));
        for (size_t k = 0; k < squares->children.count; k++)
            LP_TRY(read_rectangle(squares->children.items[k], piece, zone, error));
    }
    return LEAPER_OK;
}

leaper_status lp_find_zone(const lp_item *name, const leaper_piece *piece, const lp_hash_map *index,
                           const lp_zone **zone, leaper_error *error)
{
    *zone = NULL;
    if (!lp_is_given(name))
        return LEAPER_OK;
    LP_TRY(lp_expect(name, LP_SCALAR, "'from' or 'within'", "the name of a zone", error));
    uint64_t key = 0;
    *zone = look_up(piece, index, lp_trim(name->text), &key);
    if (*zone)
        return LEAPER_OK;
    if (piece->zones.count == 0)
        return LP_REFUSE(error, name->place, "unknown zone '%.*s': the file has no 'zones'",
                         LP_QUOTE(name->text));
    lp_suggestion nearest = {.typed = name->text};
    for (size_t i = 0; i < piece->zones.count; i++)
        lp_consider_word(&nearest, piece->zones.items[i]->name);
    return LP_REFUSE(error, name->place, "unknown zone '%.*s'; did you mean '%s'?",
                     LP_QUOTE(name->text), nearest.word);
}
