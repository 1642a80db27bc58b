#include "render/svg_legend.h"

#include <stdio.h>

#include "piece/piece.h"
#include "render/table.h"
#include "render/zones.h"

enum { KEY_WIDTH = 168, KEY_HEIGHT = 36, SWATCH = 16 };

/* One entry of the legend. It is shown if a square has all of `flags` and none of `without`. */
static const struct key {
    uint32_t flags, without;
    const char *meaning;
} keys[] = {
    {MARK_START, MARK_FACING, "start"},
    {MARK_START | MARK_FACING, 0, "start, and its heading"},
    {MARK_MOVE_END, MARK_TARGET | MARK_TAKEN, "after so many moves"},
    {MARK_MOVE_END | MARK_TAKEN, 0, "captures"},
    {MARK_MOVE_END | MARK_HEADING, 0, "its heading"},
    {MARK_REACHED, 0, "can move here"},
    {MARK_TAKEN, MARK_MOVE_END, "can capture"},
    {MARK_TO_COLLECT, MARK_TAKEN, "to collect"},
    {MARK_ATTACKED, 0, "attacked at first"},
    {MARK_MOVE_END | MARK_TARGET, 0, "target"},
    {MARK_TARGET, MARK_MOVE_END | MARK_START, "target"},
    {MARK_PLAIN_LANDING, 0, "moves or captures"},
    {MARK_MOVES, MARK_CAPTURES, "only moves"},
    {MARK_CAPTURES, MARK_MOVES, "only captures"},
    {MARK_HOP_LANDING, 0, "after a hop"},
    {MARK_HOP_MOVES, MARK_HOP_CAPTURES, "moves after a hop"},
    {MARK_HOP_CAPTURES, MARK_HOP_MOVES, "captures after a hop"},
    {MARK_ZONED, 0, "only in a zone"},
    {MARK_RIDE, MARK_HOP_LANDING, "may stop along the line"},
    {MARK_OBSTACLE, MARK_LANDING, "an obstacle"},
    {MARK_LEG, MARK_LANDING | MARK_MOVE_END | MARK_START, "must be clear"},
};

static const struct ground {
    bool is_in_map; /* or else in a puzzle */
    uint32_t colour;
    const char *meaning;
} grounds[] = {{true, COLOUR_LIGHT_SQUARE, "not reached"},
               {true, COLOUR_MAP_WALL, "wall"},
               {true, COLOUR_GAP, "gap"},
               {false, COLOUR_WALL, "wall"},
               {false, COLOUR_GAP, "gap"}};

static void choose_ground_of(legend *l, const scene_square *square)
{
    const scene *s = l->scene;
    if (square->kind == LEAPER_PIECE || !(s->map || (s->board && s->canvas->is_puzzle)))
        return;
    const uint32_t colour = lp_ground_colour(s, square);
    for (size_t i = 0; i < LP_COUNT(grounds); i++)
        if (grounds[i].colour == colour && grounds[i].is_in_map == (s->map != NULL))
            l->grounds |= 1U << i;
}

static void choose_keys_of(legend *l, const scene_square *square)
{
    const bool is_game_piece =
        square->kind == LEAPER_PIECE && l->scene->canvas->look != LEAPER_PLAIN_STYLE;
    const uint32_t flags = square->flags | (square->flags >= MARK_HEADING ? MARK_HEADING : 0);
    for (size_t i = 0; flags && i < LP_COUNT(keys); i++) {
        const bool applies = (flags & (keys[i].flags | keys[i].without)) == keys[i].flags &&
                             (keys[i].flags != MARK_LEG || square->kind == LEAPER_EMPTY);
        l->keys |= (uint32_t)applies << i;
        l->bare_keys |= (uint32_t)(applies && !is_game_piece) << i;
    }
}

static void choose_keys(legend *l)
{
    for (int64_t row = 0; row < l->scene->rows; row++) {
        const scene_square *squares = lp_scene_row(l->scene, row);
        for (int64_t col = 0; col < l->scene->cols; col++) {
            choose_keys_of(l, &squares[col]);
            choose_ground_of(l, &squares[col]);
        }
    }
}

static int64_t keys_across(const legend *l)
{
    return (l->width - MARGIN / 2) / KEY_WIDTH;
}

/* What a diagram cannot show, in words. Returns their height. With no sink, it only measures. */
static int64_t put_notes(const legend *l, sink *out)
{
    sink notes = {0};
    lp_put_move_notes(&notes, l->scene->canvas, l->scene->state);
    lp_put_char(&notes, '\0');
    const int64_t height = notes.failure
                               ? 0
                               : lp_svg_paragraph(out, (point){MARGIN, l->notes_top},
                                                  l->width - 2 * (int64_t)MARGIN, 12, notes.bytes);
    l->out->failure = l->out->failure ? l->out->failure : notes.failure;
    lp_sink_release(&notes);
    return height;
}

legend lp_lay_out_legend(const scene *s, sink *out, int64_t top, int64_t width)
{
    legend l = {.scene = s, .out = out, .width = width, .top = top};
    choose_keys(&l);
    const int64_t lines =
        s->map ? 2 : (__builtin_popcount(l.keys) + keys_across(&l) - 1) / keys_across(&l);
    l.terrain_top = top + (lines + (l.grounds && !s->map)) * KEY_HEIGHT;
    l.notes_top = l.terrain_top + (s->most_terrain > s->least_terrain || s->tour ? KEY_HEIGHT : 0);
    l.zones_top = l.notes_top + (s->board ? 0 : put_notes(&l, NULL));
    l.bottom = l.zones_top + (s->board ? 0 : lp_svg_zones(NULL, s->canvas, (point){0, 0}));
    return l;
}

/* Each entry is a group, so that the web page can lay them out anew. */
static void end_entry(sink *out, point at, const char *meaning)
{
    lp_svg_text(out, at, "start", 12, COLOUR_INK, meaning);
    lp_put_text(out, "</g>\n");
}

static void put_key_sample(sink *out, point at, uint32_t flags)
{
    if (flags == MARK_ATTACKED)
        lp_svg_attack(out, at);
    lp_svg_marks(out, at, flags == MARK_ZONED ? MARK_ZONED | MARK_PLAIN_LANDING : flags, "");
    if (flags & MARK_FACING)
        lp_svg_heading(out, at, 0, 0);
    if (flags != MARK_RIDE)
        return;
    lp_svg_begin_arrow(out);
    lp_svg_arrow_point(out, (point){at.x - 14, at.y}, false);
    lp_svg_arrow_point(out, (point){at.x + 14, at.y}, true);
    lp_svg_end_arrow(out, STROKE_RIDE);
}

static void put_keys(const legend *l)
{
    int64_t place = 0;
    for (size_t i = 0; i < LP_COUNT(keys); i++) {
        if (!(l->keys >> i & 1))
            continue;
        const point at = {MARGIN + 14 + place % keys_across(l) * KEY_WIDTH,
                          l->top + place / keys_across(l) * KEY_HEIGHT + KEY_HEIGHT / 2};
        lp_put_text(l->out, "<g>\n");
        if (keys[i].flags & (MARK_START | MARK_TARGET) && !(l->bare_keys >> i & 1))
            lp_svg_marks_on_piece(l->out, at, keys[i].flags, "");
        else
            put_key_sample(l->out, at, keys[i].flags);
        end_entry(l->out, (point){at.x + 22, at.y}, keys[i].meaning);
        place++;
    }
}

/* A few shades of a scale, and what they stand for. */
static void put_scale(const legend *l, uint32_t (*shade)(int64_t, int64_t), const char *meaning)
{
    enum { SHADES = 8 };
    const int64_t middle = l->terrain_top + KEY_HEIGHT / 2;
    lp_put_text(l->out, "<g>\n");
    for (int64_t i = 0; i < SHADES; i++)
        lp_svg_box(l->out, (point){MARGIN + i * SWATCH, middle - SWATCH / 2}, SWATCH, SWATCH,
                   shade(i, SHADES - 1));
    end_entry(l->out, (point){MARGIN + SHADES * SWATCH + 6, middle}, meaning);
}

static void put_terrain_legend(const legend *l)
{
    const scene *s = l->scene;
    char text[96];
    (void)snprintf(text, sizeof text, "%s%s, %s to %s", s->map ? "in corners: " : "",
                   s->canvas->piece && s->canvas->piece->climbs ? "height" : "terrain",
                   lp_spell_decimal(s->least_terrain, s->terrain_places).text,
                   lp_spell_decimal(s->most_terrain, s->terrain_places).text);
    put_scale(l, lp_terrain_colour, text);
}

/* A row of swatches for the grounds that the picture has. */
static void put_grounds(const legend *l, int64_t top)
{
    for (size_t i = 0, place = 0; i < LP_COUNT(grounds); i++) {
        if (!(l->grounds >> i & 1))
            continue;
        const point at = {MARGIN + 112 * (int64_t)place++, top};
        lp_put_text(l->out, "<g>\n");
        lp_svg_box(l->out, (point){at.x - 1, at.y - 1}, SWATCH + 2, SWATCH + 2, COLOUR_FAINT);
        lp_svg_box(l->out, at, SWATCH, SWATCH, grounds[i].colour);
        end_entry(l->out, (point){at.x + SWATCH + 6, at.y + SWATCH / 2}, grounds[i].meaning);
    }
}

static void put_heat_legend(const legend *l)
{
    enum { MOST_SHADES = 48, BAR = 240 };
    const int64_t farthest = leaper_map_farthest(l->scene->map);
    const int64_t shades = farthest < MOST_SHADES ? farthest + 1 : MOST_SHADES;
    const point bar = {MARGIN + SWATCH, l->top + 10};
    char text[40];
    lp_put_text(l->out, "<g>\n");
    for (int64_t i = 0; i < shades; i++)
        lp_svg_box(l->out, (point){bar.x + BAR * i / shades, bar.y},
                   BAR * (i + 1) / shades - BAR * i / shades, SWATCH,
                   lp_heat_colour(i, shades - 1));
    (void)snprintf(text, sizeof text, "%s%s",
                   lp_spell_decimal(farthest, l->scene->canvas->places).text,
                   l->scene->canvas->has_costs ? ""
                   : farthest == 1             ? " move"
                                               : " moves");
    lp_svg_text(l->out, (point){MARGIN, bar.y + SWATCH / 2}, "start", 12, COLOUR_INK, "0");
    end_entry(l->out, (point){bar.x + BAR + 6, bar.y + SWATCH / 2}, text);
}

void lp_put_legend(const legend *l)
{
    const scene *s = l->scene;
    if (s->map)
        put_heat_legend(l);
    else
        put_keys(l);
    put_grounds(l, l->terrain_top - KEY_HEIGHT + 6);
    if (s->most_terrain > s->least_terrain)
        put_terrain_legend(l);
    if (s->tour)
        put_scale(l, lp_order_colour, "from the first move to the last");
    if (s->board)
        return;
    lp_put_text(l->out, "<g>\n");
    (void)put_notes(l, l->out);
    (void)lp_svg_zones(l->out, s->canvas, (point){MARGIN, l->zones_top});
    lp_put_text(l->out, "</g>\n");
}
