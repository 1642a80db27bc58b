#include "model/field.h"

#include "base/unicode.h"
#include "board/labels.h"
#include "model/zone_plane.h"

lp_field lp_field_of(const leaper_board *board, lp_shape shape)
{
    return (lp_field){.board = board, .strips = lp_strips_for(board, shape)};
}

void lp_field_release(lp_field *field)
{
    for (size_t i = 0; i < field->planes.count; i++)
        lp_large_free(field->planes.items[i].bits);
    lp_free(field->planes.items);
    lp_terrain_release(&field->terrain);
    lp_set_release(&field->cleared);
    lp_set_release(&field->victims);
    lp_set_release(&field->uncertain);
    lp_free(field->attacked.items);
    *field = (lp_field){0};
}

static lp_overlay overlay_at(const lp_field *field, lp_point point)
{
    return field->overlay
               ? field->overlay[(size_t)point.row * (size_t)field->strips.cols + (size_t)point.col]
               : (lp_overlay){0};
}

uint32_t lp_field_kind(const lp_field *field, lp_point point)
{
    if (overlay_at(field, point).kind)
        return overlay_at(field, point).kind;
    if (lp_set_has(&field->victims, lp_square_at(point)))
        return LP_VICTIM;
    return lp_set_has(&field->cleared, lp_square_at(point))
               ? LP_EMPTY
               : 1U << lp_board_kind(field->board, point);
}

static void put_square(const lp_field *field, const lp_field_plane *plane, lp_point point,
                       bool value)
{
    lp_spot copies[LP_MOST_COPIES];
    size_t count = plane->feature.has_halo ? lp_halo_copies(&field->strips, point, copies) : 0;
    lp_plane_put(plane->bits, lp_spot_of(&field->strips, point), value);
    while (count > 0)
        lp_plane_put(plane->bits, copies[--count], value);
}

static bool has_label(const lp_feature *feature, uint32_t label)
{
    return lp_has_symbol(feature->labels, label) != feature->is_inverted;
}

/* Whether a square that counts as any of these kinds is in a plane of labels. */
static bool is_labelled(const leaper_board *board, const lp_feature *feature, lp_point point,
                        uint32_t kinds)
{
    const bool shows_floor = feature->reads_floor || kinds & LP_EMPTY;
    const bool shows_piece = !feature->reads_floor && kinds != LP_EMPTY;
    return (shows_floor && has_label(feature, lp_board_floor(board, point))) ||
           (shows_piece && has_label(feature, lp_board_label(board, point)));
}

static void show_kind(const lp_field *field, const lp_field_plane *plane, lp_point point,
                      uint32_t kind)
{
    const uint32_t kinds = plane->feature.kinds;
    if (kinds)
        put_square(field, plane, point, (plane->feature.is_inverted ? ~kinds : kinds) & kind);
    else if (plane->feature.labels)
        put_square(field, plane, point, is_labelled(field->board, &plane->feature, point, kind));
}

bool lp_can_climb(const leaper_board *board, const leaper_move *rule, lp_point from, lp_point to)
{
    const leaper_decimal rise = {(int64_t)lp_board_terrain(board, to) -
                                     lp_board_terrain(board, from),
                                 board->terrain_places};
    return lp_in_units(rise, LP_MAX_PLACES) >= lp_in_units(rule->least_climb, LP_MAX_PLACES) &&
           lp_in_units(rise, LP_MAX_PLACES) <= lp_in_units(rule->most_climb, LP_MAX_PLACES);
}

static void show_climb(const lp_field *field, const lp_field_plane *plane, lp_point from)
{
    const lp_point to = lp_point_after(&field->strips, from, plane->feature.leap, 1);
    if (from.row >= 0 && to.row >= 0)
        put_square(field, plane, from,
                   lp_can_climb(field->board, plane->feature.climber, from, to));
}

/* Shows the set's squares as being of one kind, or with 0 as the board has them. */
static void show_as(const lp_field *field, const lp_field_plane *plane, const leaper_set *set,
                    uint32_t kind)
{
    const bool can_differ =
        plane->feature.kinds || (plane->feature.labels && field->board->floors.rows.count);
    for (lp_set_cursor at = {.set = set}; can_differ && lp_set_next(&at);) {
        const lp_point point = lp_point_at(at.square);
        show_kind(field, plane, point, kind ? kind : 1U << lp_board_kind(field->board, point));
    }
}

static void show_attacked(const lp_field *field, const lp_field_plane *plane, bool are_attacked)
{
    for (size_t i = 0; plane->feature.is_attacked && i < field->attacked.count; i++)
        put_square(field, plane, field->attacked.items[i],
                   are_attacked != plane->feature.is_inverted);
}

static void show_query(const lp_field *field, const lp_field_plane *plane)
{
    show_as(field, plane, &field->cleared, LP_EMPTY);
    show_as(field, plane, &field->victims, LP_VICTIM);
    show_as(field, plane, &field->uncertain, LP_EMPTY | LP_VICTIM);
}

bool lp_field_set_up(lp_field *field, const leaper_set *cleared, const leaper_set *victims,
                     const leaper_set *uncertain)
{
    for (size_t i = 0; i < field->planes.count; i++) {
        show_as(field, &field->planes.items[i], &field->cleared, 0);
        show_as(field, &field->planes.items[i], &field->victims, 0);
        show_as(field, &field->planes.items[i], &field->uncertain, 0);
    }
    if (!lp_set_copy(&field->cleared, cleared) || !lp_set_copy(&field->victims, victims) ||
        !lp_set_copy(&field->uncertain, uncertain))
        return false;
    for (size_t i = 0; i < field->planes.count; i++)
        show_query(field, &field->planes.items[i]);
    return true;
}

void lp_field_set_attacked(lp_field *field, lp_points attacked)
{
    for (size_t i = 0; i < field->planes.count; i++)
        show_attacked(field, &field->planes.items[i], false);
    lp_free(field->attacked.items);
    field->attacked = attacked;
    for (size_t i = 0; i < field->planes.count; i++)
        show_attacked(field, &field->planes.items[i], true);
}

bool lp_field_put(lp_field *field, lp_point point, uint32_t kind)
{
    for (size_t i = 0; i < field->planes.count; i++)
        show_kind(field, &field->planes.items[i], point, kind);
    lp_set_remove(&field->cleared, lp_square_at(point));
    lp_set_remove(&field->victims, lp_square_at(point));
    return kind == 1U << lp_board_kind(field->board, point) ||
           lp_set_add(kind == LP_VICTIM ? &field->victims : &field->cleared, lp_square_at(point));
}

static bool is_relabelled(const lp_field *field, lp_point point)
{
    return field->label && lp_same_point(point, field->relabelled);
}

uint32_t lp_field_label(const lp_field *field, lp_point point)
{
    if (overlay_at(field, point).kind)
        return overlay_at(field, point).label;
    if (is_relabelled(field, point))
        return field->label & ~LP_KEEPS_FLOOR;
    const uint32_t covered = lp_board_covered_floor(field->board, point);
    return covered && lp_set_has(&field->cleared, lp_square_at(point))
               ? covered
               : lp_board_label(field->board, point);
}

uint32_t lp_field_floor(const lp_field *field, lp_point point)
{
    return is_relabelled(field, point) && !(field->label & LP_KEEPS_FLOOR)
               ? field->label
               : lp_board_floor(field->board, point);
}

void lp_field_relabel(lp_field *field, lp_point point, uint32_t label)
{
    field->relabelled = point;
    field->label = label;
    for (size_t i = 0; i < field->planes.count; i++) {
        const lp_field_plane *plane = &field->planes.items[i];
        if (plane->feature.labels)
            put_square(field, plane, point,
                       has_label(&plane->feature, plane->feature.reads_floor
                                                      ? lp_field_floor(field, point)
                                                      : lp_field_label(field, point)));
    }
}

void lp_field_update(lp_field *field, lp_point point)
{
    const uint32_t kind = 1U << lp_board_kind(field->board, point);
    lp_terrain_update(&field->terrain, field->board, &field->strips, point);
    for (size_t i = 0; i < field->planes.count; i++) {
        show_kind(field, &field->planes.items[i], point, kind);
        const lp_field_plane *plane = &field->planes.items[i];
        if (plane->feature.climber) {
            show_climb(field, plane, point);
            show_climb(field, plane,
                       lp_point_after(&field->strips, point, plane->feature.leap, -1));
        }
    }
}

/* Rows whose words stay in the cache while they are dealt out to the strips. */
enum { BAND = 64 };

static void copy_board(const lp_field *field, const lp_field_plane *plane)
{
    const lp_strips *strips = &field->strips;
    const uint32_t kinds = plane->feature.kinds;
    lp_labels labels = lp_labels_of(plane->feature.labels ? plane->feature.labels : "");
    labels.reads_floor = plane->feature.reads_floor;
    int32_t rows = 0;
    for (lp_point corner = {0, 0}; corner.row < strips->rows; corner.row += rows)
        for (corner.col = 0; corner.col < strips->cols; corner.col += 64) {
            rows = (int32_t)lp_min(BAND, strips->layer_rows - corner.row % strips->layer_rows);
            const size_t word = (size_t)corner.col / 64;
            uint64_t words[BAND];
            for (int32_t i = 0; i < rows; i++)
                words[i] = plane->feature.labels
                               ? lp_board_labelled(field->board, corner.row + i, word, &labels)
                               : lp_board_of_kinds(field->board, corner.row + i, word, kinds);
            lp_plane_put_words(plane->bits, strips, corner, words, rows);
        }
}

static void fill_halo(const lp_field *field, const lp_field_plane *plane)
{
    const lp_strips *strips = &field->strips;
    for (lp_point at = {0, 0}; at.row < strips->rows; at.row++) {
        const int32_t row = at.row % strips->layer_rows;
        const bool is_inner =
            row >= strips->halo.row && row < strips->layer_rows - strips->halo.row;
        for (at.col = 0; at.col < strips->cols; at.col++) {
            if (is_inner && at.col == strips->halo.col)
                at.col = (int32_t)lp_max(at.col, strips->cols - strips->halo.col);
            if (at.col < strips->cols)
                put_square(field, plane, at, lp_plane_has(plane->bits, lp_spot_of(strips, at)));
        }
    }
}

/* Its padding too. */
static void fill_odd_phase(const lp_strips *strips, uint16_t *plane)
{
    uint16_t rows[2] = {0, 0};
    for (lp_spot spot = 0; spot < (lp_spot)2 * LP_TILE_SIDE; spot++)
        lp_plane_put(rows, spot, lp_phase_at(strips, spot));
    for (size_t i = 0; i < lp_tile_count(strips) * LP_TILE_SIDE; i++)
        plane[i] = rows[i % 2];
}

static bool same_feature(const lp_feature *a, const lp_feature *b)
{
    return a->zone == b->zone && lp_same_text(a->labels, b->labels) && a->kinds == b->kinds &&
           a->climber == b->climber && a->is_odd == b->is_odd && a->reads_floor == b->reads_floor &&
           lp_offset_size(lp_offset_less(a->leap, b->leap)) == 0 &&
           a->is_attacked == b->is_attacked && a->is_turned == b->is_turned &&
           a->is_inverted == b->is_inverted && a->has_halo == b->has_halo;
}

static const uint16_t *find_plane(const lp_field *field, const lp_feature *feature)
{
    for (size_t i = 0; i < field->planes.count; i++)
        if (same_feature(&field->planes.items[i].feature, feature))
            return field->planes.items[i].bits;
    return NULL;
}

static bool fill_plane(const lp_field *field, const lp_field_plane *plane)
{
    const lp_feature *feature = &plane->feature;
    if (feature->kinds || feature->labels)
        copy_board(field, plane);
    for (lp_point at = {0, 0}; feature->climber && at.row < field->strips.rows; at.row++)
        for (at.col = 0; at.col < field->strips.cols; at.col++)
            show_climb(field, plane, at);
    if (feature->zone &&
        !lp_paint_zone(feature->zone, feature->is_turned, &field->strips, plane->bits))
        return false;
    if (feature->is_odd)
        fill_odd_phase(&field->strips, plane->bits);
    if (feature->has_halo)
        fill_halo(field, plane);
    for (size_t i = 0; feature->is_inverted && i < lp_tile_count(&field->strips) * LP_TILE_SIDE;
         i++)
        plane->bits[i] = (uint16_t)~plane->bits[i];
    return true;
}

/* A plane that differs only in its victims is quicker to copy than the board. */
static bool make_plane(const lp_field *field, const lp_field_plane *plane)
{
    lp_feature twin = plane->feature;
    twin.kinds ^= LP_VICTIM;
    const uint16_t *bits = find_plane(field, &twin);
    if (bits)
        memcpy(plane->bits, bits, lp_tile_count(&field->strips) * sizeof(lp_tile));
    else if (!fill_plane(field, plane))
        return false;
    show_query(field, plane);
    show_attacked(field, plane, true);
    return true;
}

const uint16_t *lp_field_plane_of(lp_field *field, lp_feature feature)
{
    /* Features that cannot differ on this board share a plane. */
    feature.has_halo &= field->strips.wrap != LEAPER_NO_WRAP;
    if (!field->board->usual[LEAPER_GAP])
        feature.kinds &= ~(uint32_t)LP_GAP;
    const uint16_t *known = find_plane(field, &feature);
    if (known)
        return known;
    const lp_field_plane plane = {feature, lp_plane_new(&field->strips)};
    if (plane.bits && make_plane(field, &plane) && LP_PUSH(&field->planes, plane))
        return plane.bits;
    lp_large_free(plane.bits);
    return NULL;
}
