/* The limits that the manual promises, each beside the way that messages spell it. */
#ifndef LP_LIMITS_H
#define LP_LIMITS_H

#include <stdint.h>

#define LP_MAX_SIDE 65536
#define LP_MAX_SIDE_TEXT "65,536"
#define LP_MAX_BOARD_LINES (INT64_C(4) * LP_MAX_SIDE) /* of a file, with its blank ones */
#define LP_MAX_COORDINATE INT64_C(1000000000000000000)
#define LP_MAX_COORDINATE_TEXT "10^18"
#define LP_MAX_OFFSET 1000
#define LP_MAX_OFFSET_TEXT "1,000"
#define LP_MAX_MOVES 4096
#define LP_MAX_MOVES_TEXT "4,096"
#define LP_MAX_COST 1000000000 /* a terrain, or a move's own */
#define LP_MAX_COST_TEXT "10^9"
#define LP_MAX_STATES 65536
#define LP_MAX_STATES_TEXT "65,536"
#define LP_MAX_TEXT (1 << 20) /* a rule file, or one line of a board */
#define LP_MAX_TEXT_TEXT "1 MiB"
#define LP_MAX_NESTING 64
#define LP_MAX_FAR_LEAP 32  /* on the infinite board */
#define LP_MAX_WINDOW 16384 /* the side of the part of it that is searched square by square */
#define LP_MAX_WINDOW_TEXT "16,384"

#endif
