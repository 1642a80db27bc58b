/* The engines that a user can ask for. */
#ifndef LP_CHOICE_H
#define LP_CHOICE_H

#include <stdbool.h>

typedef enum lp_engine_choice {
    LP_AUTO,
    LP_QUEUE,
    LP_SPARSE,
    LP_TILES,
    LP_PORTABLE,
    LP_AVX2
} lp_engine_choice;

bool lp_has_avx2(void);

#endif
