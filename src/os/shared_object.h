/* Loading native code: dlopen() and its fellows. */
#ifndef LP_SHARED_OBJECT_H
#define LP_SHARED_OBJECT_H

#include "base/error.h"

typedef void lp_function(void);

/* `path` is always a file's, and never looked for among the system's libraries. */
leaper_status lp_shared_object_open(const char *path, void **object, leaper_error *error);
/* NULL if it has none of this name. */
lp_function *lp_shared_object_function(void *object, const char *name);
/* Accepts NULL. */
void lp_shared_object_close(void *object);

#endif
