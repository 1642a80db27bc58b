#include "model/compile.h"

#include "base/unicode.h"
#include "piece/transitions.h"

enum { ANY_BUT_VICTIM = LP_ON_BOARD & ~LP_VICTIM };

typedef struct compiler {
    const lp_move *move;
    const lp_setting *setting;
    lp_automaton made;
} compiler;

uint32_t lp_resting_kinds(const lp_setting *setting)
{
    return (setting->piece->lands_by_label ? ANY_BUT_VICTIM : LP_EMPTY) |
           (setting->variant.captures ? LP_VICTIM : 0);
}

/* An offset of the rule, on the board as it is drawn. */
static leaper_offset placed(const compiler *c, lp_vector vector)
{
    const uint32_t forward = c->setting->variant.is_black ? LP_DOWN : LP_UP;
    const uint32_t heading = c->setting->piece->space.has_heading ? c->setting->heading : forward;
    const leaper_offset turned =
        lp_image_of((leaper_offset){(int32_t)vector.row, (int32_t)vector.col}, 2 * heading);
    return (leaper_offset){(int32_t)vector.layer * LP_LAYER_ROWS + turned.row, turned.col};
}

static void require_zone(compiler *c, leaper_offset at, const lp_zone *zone)
{
    if (zone)
        lp_add_condition(
            &c->made,
            (lp_condition){at, {.zone = zone, .is_turned = c->setting->variant.is_black}, false});
}

static void forbid_labels(compiler *c, leaper_offset at, const char *labels)
{
    if (labels)
        lp_add_condition(&c->made,
                         (lp_condition){at, {.labels = labels, .is_inverted = true}, false});
}

static void require_labels(compiler *c, leaper_offset at, const char *labels)
{
    if (labels)
        lp_add_condition(&c->made, (lp_condition){at, {.labels = labels}, false});
}

static void require_floor(compiler *c, const char *labels)
{
    if (labels)
        lp_add_condition(&c->made,
                         (lp_condition){.feature = {.labels = labels, .reads_floor = true}});
}

/* A move of one step, whose climb a plane can tell. */
static bool is_single_leap(const leaper_part *first)
{
    return !first->then && first->repeat == 1 && first->hop == LEAPER_NO_HOP;
}

static void add_arc(compiler *c, lp_arc arc)
{
    lp_add_arc(&c->made, arc);
    if (arc.from != LP_BEGIN)
        return;
    require_zone(c, (leaper_offset){0, 0}, c->move->from);
    require_zone(c, (leaper_offset){0, 0}, c->move->within);
    require_floor(c, c->move->rule.starts_on);
    require_floor(c, c->move->rule.teleport);
    if (c->move->rule.climbs && is_single_leap(c->move->rule.first))
        lp_add_condition(
            &c->made, (lp_condition){.feature = {.climber = &c->move->rule, .leap = arc.offset}});
}

static void set_cost(const compiler *c, lp_arc *arc)
{
    const leaper_move *rule = &c->move->rule;
    const leaper_decimal cost = lp_gives_cost(rule) ? rule->exact_cost : (leaper_decimal){1, 0};
    if (!c->setting->variant.has_costs) {
        arc->cost = arc->to == LP_END;
        return;
    }
    /* A move that stays pays for no terrain, but counts in the same units as those that do. */
    const int32_t places = c->setting->piece->cost_places + c->setting->variant.extra_places +
                           (lp_stays(rule) ? c->setting->terrain_places : 0);
    if (rule->step_cost >= 0 || arc->to == LP_END)
        arc->cost = (lp_cost)lp_in_units(cost, places);
    arc->toll = arc->cost && !lp_stays(rule) ? LP_TOLL_AT_END : LP_NO_TOLL;
}

/* One step of a part, past its blocking squares. Returns its offset. */
static leaper_offset add_step(compiler *c, const leaper_part *part, lp_arc arc)
{
    arc.offset = placed(c, lp_step_of(part));
    set_cost(c, &arc);
    add_arc(c, arc);
    for (size_t i = 0; i < part->blocking_count; i++)
        lp_add_condition(
            &c->made,
            (lp_condition){placed(c, lp_blocking_of(part, i)), {.kinds = LP_PASSABLE}, true});
    return arc.offset;
}

/* ---- Lines ---- */

/* At least the most steps along one axis, or LEAPER_UNLIMITED if that never ends the line. `twice`
 * is the length of two steps, which is the same from every square. */
static int64_t room_along(int64_t twice, int32_t size, bool wraps)
{
    return twice == 0 || wraps ? LEAPER_UNLIMITED : (2 * (int64_t)size - 1) / lp_abs(twice);
}

static lp_vector two_steps(const lp_strips *strips, leaper_offset offset)
{
    const lp_vector step = lp_unpack_offset(offset);
    const leaper_offset grid = lp_grid_offset(
        strips->hex, (leaper_offset){2 * (int32_t)step.row, 2 * (int32_t)step.col}, 0);
    return (lp_vector){grid.row, grid.col, 2 * step.layer};
}

static int64_t room_for(const lp_strips *strips, leaper_offset step)
{
    const lp_vector twice = two_steps(strips, step);
    return lp_min(room_along(twice.layer, strips->layers, false),
                  lp_min(room_along(twice.row, strips->layer_rows, strips->wrap & LEAPER_WRAP_ROWS),
                         room_along(twice.col, strips->cols, strips->wrap & LEAPER_WRAP_COLS)));
}

/* After how many steps a line that no edge ends is back where it began. */
static int64_t period_of(const lp_strips *strips, leaper_offset step)
{
    const lp_vector twice = two_steps(strips, step);
    const int64_t down = strips->layer_rows / lp_gcd(twice.row, strips->layer_rows);
    const int64_t across = strips->cols / lp_gcd(twice.col, strips->cols);
    const int64_t pairs = down / lp_max(lp_gcd(down, across), 1) * across;
    const lp_point corner = {0, 0};
    return lp_same_point(lp_point_after(strips, corner, step, pairs), corner) ? pairs : 2 * pairs;
}

/* A plain ride that goes round the board again lands nowhere new, so it need not be counted. Nor
 * need a slide, which then never stops. */
static bool may_go_round(const compiler *c, const leaper_part *part)
{
    return part->hop == LEAPER_NO_HOP && !c->move->rule.first->then &&
           !lp_changes_state(c->setting->piece, c->move);
}

/* How many steps the part may take; LEAPER_UNLIMITED if they need no counting. */
static int64_t most_steps(const compiler *c, const leaper_part *part)
{
    if (lp_is_zero(lp_step_of(part)))
        return 1;
    const lp_strips *strips = c->setting->strips;
    const leaper_offset step = placed(c, lp_step_of(part));
    const int64_t room = room_for(strips, step);
    const int64_t most = room == LEAPER_UNLIMITED ? period_of(strips, step) - 1 : room;
    if (most <= 1 || part->repeat < most)
        return lp_min(most, part->repeat);
    return room == LEAPER_UNLIMITED && !part->slides && !may_go_round(c, part) ? most
                                                                               : LEAPER_UNLIMITED;
}

static void add_loop(compiler *c, const leaper_part *part, uint32_t stage)
{
    (void)add_step(c, part, (lp_arc){stage, stage, .ends_on = LP_PASSABLE, .stays_in_line = true});
}

/* Adds all of a line but its last step, and returns the stage from which that is taken. */
static uint32_t add_line(compiler *c, const leaper_part *part, uint32_t from)
{
    const int64_t steps = most_steps(c, part);
    if (steps == 1 && part->hop == LEAPER_NO_HOP)
        return from;
    const int64_t limit = steps == LEAPER_UNLIMITED ? steps : steps - 1;
    const uint32_t kinds = c->made.failed ? 0 : c->made.stages.items[from].kinds;
    const uint32_t before = lp_add_stage(&c->made, (lp_stage){kinds | LP_PASSABLE, limit, false});
    add_arc(c, (lp_arc){from, before, .ends_on = kinds | LP_PASSABLE});
    add_loop(c, part, before);
    if (part->hop == LEAPER_NO_HOP)
        return before;
    const uint32_t behind = lp_add_stage(&c->made, (lp_stage){LP_ON_BOARD, limit, false});
    const leaper_offset screen =
        add_step(c, part, (lp_arc){before, behind, .ends_on = LP_OCCUPIED, .stays_in_line = true});
    forbid_labels(c, screen, c->move->rule.never_over);
    if (part->hop == LEAPER_CANNON)
        add_loop(c, part, behind);
    return behind;
}

/* ---- The end of a part ---- */

static void require_landing(compiler *c, leaper_offset end, uint32_t kinds)
{
    require_zone(c, end, c->move->within);
    require_zone(c, end, c->move->to);
    require_floor(c, c->move->rule.teleport); /* so that a search backwards enters no other hub */
    if (c->setting->variant.avoids_attacks)
        lp_add_condition(&c->made,
                         (lp_condition){end, {.is_attacked = true, .is_inverted = true}, false});
    if (!c->setting->variant.prey)
        require_labels(c, end, c->move->rule.onto);
    if (kinds == LP_VICTIM)
        forbid_labels(c, end, c->move->rule.never_takes);
}

static leaper_offset add_last_step(compiler *c, const leaper_part *part, lp_arc arc)
{
    const leaper_offset end = add_step(c, part, arc);
    if (arc.to == LP_END)
        require_landing(c, end, arc.ends_on);
    return end;
}

/* A slide ends on an occupied square, or else has an arc for each thing that could stop it. */
static void end_part(compiler *c, const leaper_part *part, lp_arc arc)
{
    const uint32_t open = part->slides ? arc.ends_on & LP_PASSABLE : 0;
    arc.ends_on &= ~open;
    if (arc.ends_on)
        (void)add_last_step(c, part, arc);
    arc.ends_on = open;
    for (size_t i = 0; open && i <= part->blocking_count; i++) {
        const leaper_offset end = add_last_step(c, part, arc);
        const leaper_offset obstacle =
            placed(c, i ? lp_blocking_of(part, i - 1) : lp_step_of(part));
        lp_add_condition(&c->made, (lp_condition){lp_offset_sum(end, obstacle),
                                                  {.kinds = LP_PASSABLE, .is_inverted = true},
                                                  false});
    }
}

static bool threatens(const leaper_move *rule, uint32_t prey)
{
    return lp_allows(rule->only, true) && !lp_stays(rule) &&
           (!rule->onto || lp_has_symbol(rule->onto, prey)) &&
           (!rule->never_takes || !lp_has_symbol(rule->never_takes, prey));
}

static uint32_t landing_kinds(const compiler *c)
{
    const leaper_move *rule = &c->move->rule;
    if (c->setting->variant.prey)
        return threatens(rule, c->setting->variant.prey) ? LP_ON_BOARD : 0;
    const uint32_t quiet = rule->onto       ? ANY_BUT_VICTIM
                           : lp_stays(rule) ? lp_resting_kinds(c->setting) & ANY_BUT_VICTIM
                                            : LP_EMPTY;
    return (lp_allows(rule->only, false) ? quiet : 0U) |
           (lp_allows(rule->only, true) && c->setting->variant.captures && !lp_stays(rule)
                ? LP_VICTIM
                : 0U);
}

static void add_landings(compiler *c, const leaper_part *part, uint32_t from)
{
    const uint32_t kinds = landing_kinds(c);
    if (c->setting->variant.prey) { /* it would stop a slide wherever it stood */
        (void)add_last_step(c, part, (lp_arc){from, LP_END, .ends_on = kinds});
        return;
    }
    const uint32_t apart = c->move->rule.never_takes ? kinds & LP_VICTIM : 0;
    end_part(c, part, (lp_arc){from, LP_END, .ends_on = kinds & ~apart});
    end_part(c, part, (lp_arc){from, LP_END, .ends_on = apart});
}

bool lp_needs_its_origin(const lp_move *move, const lp_setting *setting)
{
    const leaper_part *first = move->rule.first;
    bool may_return = setting->strips->wrap && (first->then || (first->slides && move->rule.onto));
    for (const leaper_part *part = first->then; part; part = part->then)
        may_return |= lp_dot(lp_step_of(part), lp_step_of(first)) < 0;
    return (may_return && lp_changes_state(setting->piece, move)) || move->rule.teleport ||
           (move->rule.climbs && !is_single_leap(first));
}

static bool is_possible(const compiler *c)
{
    bool is_so = landing_kinds(c) != 0;
    for (const leaper_part *part = c->move->rule.first; part && is_so; part = part->then)
        is_so = most_steps(c, part) >= (part->hop == LEAPER_NO_HOP ? 1 : 2);
    return is_so;
}

lp_automaton lp_compile_move(const lp_move *move, const lp_setting *setting)
{
    compiler c = {.move = move, .setting = setting};
    const uint32_t resting = lp_resting_kinds(setting);
    uint32_t stage = lp_add_stage(
        &c.made,
        (lp_stage){setting->variant.starts_on_pieces ? LP_ON_BOARD : resting & ANY_BUT_VICTIM,
                   LEAPER_UNLIMITED, false});
    (void)lp_add_stage(&c.made, (lp_stage){resting, LEAPER_UNLIMITED, false});
    if (!is_possible(&c))
        return c.made;
    if (move->rule.teleport) {
        stage = lp_add_stage(&c.made, (lp_stage){LP_ON_BOARD, LEAPER_UNLIMITED, true});
        add_arc(&c, (lp_arc){LP_BEGIN, stage, .ends_on = LP_ON_BOARD});
    }
    const leaper_part *part = move->rule.first;
    for (; part->then; part = part->then) {
        const uint32_t from = add_line(&c, part, stage);
        stage = lp_add_stage(&c.made, (lp_stage){LP_PASSABLE, LEAPER_UNLIMITED, false});
        end_part(&c, part, (lp_arc){from, stage, .ends_on = LP_PASSABLE});
    }
    add_landings(&c, part, add_line(&c, part, stage));
    return c.made;
}
