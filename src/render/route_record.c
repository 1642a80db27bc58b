#include "render/route_record.h"

#include <stdio.h>

#include "question/origin.h"

void lp_record_route(record *r, const leaper_route *route)
{
    if (leaper_route_moves(route) < 0) {
        lp_record_nothing(r, "path");
        return;
    }
    lp_record_open_list(r, "path");
    for (int64_t move = 0; move <= leaper_route_moves(route); move++)
        lp_record_square(r, NULL, leaper_route_square(route, move));
    lp_record_close_list(r);
}

static void record_move(record *r, leaper_square from, leaper_square to)
{
    char names[2][LEAPER_NAME_SIZE];
    char text[sizeof names];
    if (r->style->format == AS_JSON) {
        lp_record_open_list(r, NULL);
        lp_record_square(r, NULL, from);
        lp_record_square(r, NULL, to);
        lp_record_close_list(r);
        return;
    }
    (void)lp_name_square(r->style, from, names[0]);
    (void)lp_name_square(r->style, to, names[1]);
    (void)snprintf(text, sizeof text, "%s-%s", names[0], names[1]);
    lp_record_text(r, NULL, text);
}

void lp_record_moves(record *r, const leaper_route *route)
{
    if (leaper_route_moves(route) < 0) {
        lp_record_nothing(r, "path");
        return;
    }
    lp_record_open_list(r, "path");
    for (int64_t move = 1; move <= leaper_route_moves(route); move++)
        record_move(r, lp_route_origin(route, move), leaper_route_square(route, move));
    lp_record_close_list(r);
}

void lp_record_states(record *r, const leaper_piece *piece, const leaper_route *route)
{
    char text[LEAPER_STATE_SIZE];
    if (leaper_route_moves(route) < 0) {
        lp_record_nothing(r, "states");
        return;
    }
    lp_record_open_list(r, "states");
    for (int64_t move = 0; move <= leaper_route_moves(route); move++) {
        (void)leaper_piece_describe_state(piece, leaper_route_state(route, move), text);
        lp_record_text(r, NULL, text);
    }
    lp_record_close_list(r);
}

void lp_record_captures(record *r, const leaper_route *route)
{
    int64_t move = 1;
    while (move <= leaper_route_moves(route) && !leaper_route_captures(route, move))
        move++;
    if (leaper_route_moves(route) < 0 ||
        (move > leaper_route_moves(route) && r->style->format == AS_TEXT)) {
        lp_record_nothing(r, "captures");
        return;
    }
    lp_record_open_list(r, "captures");
    for (; move <= leaper_route_moves(route); move++)
        if (leaper_route_captures(route, move))
            lp_record_number(r, NULL, move);
    lp_record_close_list(r);
}
