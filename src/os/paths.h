/* Where the bundled pieces are, wherever this code now is. */
#ifndef LP_PATHS_H
#define LP_PATHS_H

#include <stdbool.h>

/* A new string: the folder of the bundled plugins, or else of the rule files. NULL without memory.
 */
char *lp_bundled_folder(bool plugins);

#endif
