/* Each bundled piece against squares worked out from its game's rules. */
#include "suites.h"

typedef struct sample {
    const char *piece, *board, *from, *landings; /* a NULL board is the piece's own, empty */
} sample;

static const sample samples[] = {
    {"alfil", NULL, "c1", "a3 e3"},
    {"amazon", "4/4/4/A3", "a1", "a4 d4 a3 b3 c3 a2 b2 c2 b1 c1 d1"},
    {"archbishop", NULL, "a1", "h8 g7 f6 e5 d4 b3 c3 b2 c2"},
    {"ball", "5/2p2/5/2B1P/5", "c2", "c4 c3 a2 d2 c1"},
    {"bishop", "8/8/8/8/3p4/8/1B6/2P5", "b2", "d4 a3 c3 a1"},
    {"breaker", "1*1/1BP", "b1", "a1"},
    {"camel", NULL, "d4", "c7 e7 a5 g5 a3 g3 c1 e1"},
    {"chancellor", "4/4/4/C3", "a1", "a4 a3 b3 a2 c2 b1 c1 d1"},
    {"dabbaba", "3/1p1/1D1/3/3", "b3", "b5 b1"},
    {"elephant", NULL, "e5", "c8 g8 b7 h7 b3 h3 c2 g2"},
    {"elephant", "9/9/9/3p5/9/4BP3/9/9/9/9", "e5", "g8 b7 b3 c2 g2"},
    {"ferz", NULL, "d4", "c5 e5 c3 e3"},
    {"giraffe", NULL, "d4", "c8 e8 h5 h3"},
    {"grasshopper", "8/8/3p4/8/1P1GPp2/2P5/8/8", "d4", "d7 a4 f4 b2"},
    {"gryphon", NULL, "d4",
     "c8 e8 c7 e7 c6 e6 a5 b5 c5 e5 f5 g5 h5 a3 b3 c3 e3 f3 g3 h3 c2 e2 c1 e1"},
    {"janggi-cannon", "9/9/9/3p5/9/3c5/9/9/4P4/1cpC1P1c1", "d1", "f3 g1"},
    {"janggi-cannon", "9/9/9/3p5/9/3P5/9/9/9/3C5", "d1", "d7 d6"},
    {"janggi-chariot", "9/9/9/9/9/9/9/9/3P5/2PRp4", "d1", "f3 e2 e1"},
    {"janggi-chariot", "9/9/3PRP3/4P4/9/9/9/9/9/9", "e8", "e10 e9"},
    {"janggi-chariot", "9/9/2PRP4/3P5/9/9/9/9/9/9", "d8", "d10 f10 d9 e9"},
    {"janggi-general", NULL, "e2", "d3 e3 f3 d2 f2 d1 e1 f1"},
    {"janggi-guard", NULL, "e1", "e2 d1 f1"},
    {"janggi-guard", "3a5/9/9/9/9/9/9/9/9/9", "d10", "e10 d9 e9"},
    {"janggi-horse", "9/9/9/9/9/9/9/9/9/1NB6", "b1", "a3 c3"},
    {"janggi-soldier", NULL, "d8", "d9 e9 c8 e8"},
    {"janggi-soldier", NULL, "e9", "d10 e10 f10 d9 f9"},
    {"janggi-soldier", NULL, "e8", "e9 d8 f8"},
    {"king", NULL, "a1", "a2 b2 b1"},
    {"knight", NULL, "d4", "c6 e6 b5 f5 b3 f3 c2 e2"},
    {"moa", "5/3P1/2M2/5/5", "c3", "b5 a4 a2 e2 b1 d1"},
    {"moo", "5/2PP1/2M2/5/5", "c3", "b5 a4 e4 a2 e2 b1 d1"},
    {"nightrider", "8/8/8/2p5/8/8/8/N7", "a1", "c5 g4 b3 e3 c2"},
    {"pawn", "8/8/8/8/8/3p4/4P3/8", "e2", "e4 d3 e3"},
    {"pawn", "8/4p3/4P3/8/8/8/8/8", "e7", ""},
    {"pawn", NULL, "e3", "e4"},
    {"promoting-pawn", "3r4/4P3/8/8/8/8/8/8", "e7", "d8 e8"},
    {"queen", "3/1Q1/3", "b2", "a3 b3 c3 a2 c2 a1 b1 c1"},
    {"robot", NULL, "e1", "e4 e3 e2"},
    {"rook", "8/8/8/8/p7/8/8/R2N4", "a1", "a4 a3 a2 b1 c1"},
    {"shogi-gold", NULL, "e5", "d6 e6 f6 d5 f5 e4"},
    {"shogi-knight", NULL, "e5", "d7 f7"},
    {"shogi-lance", NULL, "a6", "a9 a8 a7"},
    {"shogi-silver", NULL, "e5", "d6 e6 f6 d4 f4"},
    {"wazir", NULL, "d4", "d5 c4 e4 d3"},
    {"xiangqi-advisor", NULL, "d1", "e2"},
    {"xiangqi-cannon", "9/9/9/9/p8/9/P8/9/9/C1p1p4", "a1", "a6 a3 a2 b1 e1"},
    {"xiangqi-chariot", "9/9/9/9/9/9/9/9/3P5/2PRp4", "d1", "e1"},
    {"xiangqi-elephant", NULL, "c5", "a3 e3"},
    {"xiangqi-elephant", "9/9/9/9/9/9/9/9/1p7/2B6", "c1", "e3"},
    {"xiangqi-general", NULL, "d3", "e3 d2"},
    {"xiangqi-horse", "9/9/9/9/9/9/9/9/1p7/1N7", "b1", "d2"},
    {"xiangqi-soldier", NULL, "e5", "e6"},
    {"xiangqi-soldier", NULL, "e6", "e7 d6 f6"},
    {"zebra", NULL, "d4", "b7 f7 a6 g6 a2 g2 b1 f1"},
};

static game game_for(const char *name, const char *board)
{
    leaper_piece *piece = named_piece(name, "");
    char size[48];
    (void)snprintf(size, sizeof size, "%jdx%jd", (intmax_t)leaper_piece_rows(piece),
                   (intmax_t)leaper_piece_cols(piece));
    return game_of(piece, any_board(board ? board : size));
}

START_TEST(each_piece_lands_where_its_game_says)
{
    for (const sample *s = samples; s < samples + COUNT_OF(samples); s++) {
        const game g = game_for(s->piece, s->board);
        const char *found = landings(g, s->from);
        ck_assert_msg(strcmp(found, s->landings) == 0, "%s on %s lands on %s", s->piece, s->from,
                      found);
        ck_assert_str_eq(leaper_piece_name(g.piece), s->piece);
        ck_assert((leaper_piece_goal(g.piece) == LEAPER_CAPTURE) == !strcmp(s->piece, "elephant"));
        game_free(g);
    }
}
END_TEST

START_TEST(a_gryphons_move_cannot_always_be_undone)
{
    const game g = game_for("gryphon", "8/8/8/8/8/1p6/8/8");
    ck_assert_int_eq(distance(g, square_named(g, "b5"), square_named(g, "a1")), 1);
    ck_assert_int_ne(distance(g, square_named(g, "a1"), square_named(g, "b5")), 1);
    game_free(g);
}
END_TEST

START_TEST(a_camel_rider)
{
    const game g =
        game_of(rule_piece("moves: [{offset: [3, 1], repeat: unlimited, symmetry: all}]"),
                any_board("8x8"));
    ck_assert_str_eq(landings(g, "e1"), "c7 g7 d4 f4 b2 h2");
    game_free(g);
}
END_TEST

void catalogue_tests(TCase *tests)
{
    tcase_add_test(tests, each_piece_lands_where_its_game_says);
    tcase_add_test(tests, a_gryphons_move_cannot_always_be_undone);
    tcase_add_test(tests, a_camel_rider);
}
