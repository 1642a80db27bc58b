#include "model/hubs.h"

#include "base/unicode.h"
#include "board/labels.h"

static void drop_lists(lp_hubs *hubs)
{
    while (hubs->lists.count)
        lp_free(hubs->lists.items[--hubs->lists.count].items);
    lp_hash_map_clear(&hubs->list_of_label);
}

static bool list_squares(const lp_field *field, uint32_t label, lp_spots *spots)
{
    const leaper_board *board = field->board;
    char text[LEAPER_LABEL_SIZE] = "";
    (void)lp_put_code_point(text, label);
    lp_labels labels = lp_labels_of(text);
    labels.reads_floor = true;
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++)
            for (uint64_t bits = lp_board_labelled(board, row, word, &labels); bits;) {
                const lp_point point = {row, (int32_t)(word * 64 + lp_take_bit(&bits))};
                if (!LP_PUSH(spots, lp_spot_of(&field->strips, point)))
                    return false;
            }
    return true;
}

const lp_spots *lp_hub_squares(lp_hubs *hubs, const lp_field *field, uint32_t label)
{
    if (hubs->floor_version != field->board->floor_version)
        drop_lists(hubs);
    hubs->floor_version = field->board->floor_version;
    const size_t known = (size_t)lp_hash_map_get(&hubs->list_of_label, label);
    if (known)
        return &hubs->lists.items[known - 1];
    if (!LP_PUSH(&hubs->lists, (lp_spots){0}))
        return NULL;
    lp_spots *spots = &hubs->lists.items[hubs->lists.count - 1];
    return list_squares(field, label, spots) &&
                   lp_hash_map_set(&hubs->list_of_label, label, hubs->lists.count)
               ? spots
               : NULL;
}

bool lp_offer_hub(lp_hubs *hubs, uint64_t hub, lp_cost cost, bool *is_useful)
{
    const size_t known = (size_t)lp_hash_map_get(&hubs->offers_of_hub, hub);
    *is_useful = true;
    if (!known)
        return LP_PUSH(&hubs->offers, (lp_offers){cost, UINT64_MAX}) &&
               lp_hash_map_set(&hubs->offers_of_hub, hub, hubs->offers.count);
    lp_offers *offers = &hubs->offers.items[known - 1];
    *is_useful = cost < offers->second;
    if (*is_useful)
        *offers =
            cost < offers->best ? (lp_offers){cost, offers->best} : (lp_offers){offers->best, cost};
    return true;
}

void lp_hubs_restart(lp_hubs *hubs)
{
    lp_hash_map_clear(&hubs->offers_of_hub);
    hubs->offers.count = 0;
}

void lp_hubs_release(lp_hubs *hubs)
{
    drop_lists(hubs);
    lp_hash_map_release(&hubs->list_of_label);
    lp_hash_map_release(&hubs->offers_of_hub);
    lp_free(hubs->lists.items);
    lp_free(hubs->offers.items);
}
