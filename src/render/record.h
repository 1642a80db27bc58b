/* Named values, written as they come: "key: value" lines, one JSON object, one CSV row, or a
 * tree of values. Text that is given to a record must be printable already. */
#ifndef LP_RENDER_RECORD_H
#define LP_RENDER_RECORD_H

#include "render/sink.h"
#include "render/style.h"

typedef struct record {
    sink *out;
    const style *style;
    int32_t depth; /* of lists */
    bool is_fresh; /* nothing is written yet at this depth */
} record;

record lp_record_begin(const style *how, sink *out);
void lp_record_end(record *r);

/* False if a field would be dropped, so that one that is costly need not be worked out. */
bool lp_record_wants(const record *r, const char *key);

/* Inside a list the key is ignored. Outside, text shows a value with a NULL key bare. */
void lp_record_number(record *r, const char *key, int64_t number);
void lp_record_decimal(record *r, const char *key, leaper_decimal number);
/* In units of so many places, or -1 for none. */
void lp_record_cost(record *r, const char *key, int64_t cost, int32_t places);
void lp_record_real(record *r, const char *key, double number);
void lp_record_truth(record *r, const char *key, bool truth);
void lp_record_text(record *r, const char *key, const char *text);
void lp_record_square(record *r, const char *key, leaper_square square);
/* `rows` are those of all layers, of which a flat board has 0. */
void lp_record_size(record *r, int64_t layers, int64_t rows, int64_t cols);
/* A list of its squares. */
void lp_record_set(record *r, const char *key, const leaper_set *set);
/* JSON has null; the other formats leave the value out. */
void lp_record_nothing(record *r, const char *key);
void lp_record_no_square(record *r, const char *key);

/* An object as an item of a JSON list. End it with lp_record_close_object(). */
record lp_record_open_object(record *list);
void lp_record_close_object(record *object);

void lp_record_open_list(record *r, const char *key);
void lp_record_costs(record *r, const int64_t *costs, size_t count, int32_t places);
void lp_record_close_list(record *r);

#endif
