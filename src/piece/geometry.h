/* The eight ways to turn the board, and the sets of them that a rule can ask for. */
#ifndef LP_GEOMETRY_H
#define LP_GEOMETRY_H

#include "leaper.h"

typedef enum lp_symmetry { LP_NO_SYMMETRY, LP_MIRROR, LP_ROTATE, LP_ALL_WAYS } lp_symmetry;

/* Bit 0 of an image's number mirrors the board, and the rest count quarter turns to the right. */
enum { LP_IMAGES = 8 };

static inline bool lp_has_image(lp_symmetry symmetry, uint32_t image)
{
    static const uint8_t images[] = {
        [LP_NO_SYMMETRY] = 0x01, [LP_MIRROR] = 0x03, [LP_ROTATE] = 0x55, [LP_ALL_WAYS] = 0xFF};
    return images[symmetry] >> image & 1;
}

static inline leaper_offset lp_image_of(leaper_offset offset, uint32_t image)
{
    if (image & 1)
        offset.col = -offset.col;
    for (uint32_t quarter = 0; quarter < image / 2; quarter++)
        offset = (leaper_offset){offset.col, -offset.row};
    return offset;
}

#endif
