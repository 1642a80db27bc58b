/* Where the bundled pieces are, wherever this code now is. */
#ifndef LP_BUNDLED_H
#define LP_BUNDLED_H

#include <stdbool.h>

/* A new string: the folder of the bundled plugins, or else of the rule files. NULL without memory.
 */
char *lp_bundled_folder(bool plugins);

#endif
