/* Copies of rule files and game files. A loader that is given them reads them in place of the files
 * themselves, so that it loads the same piece whatever has happened to those files.
 *
 * Each copy is four strings that end in a zero byte: "rule" or "game", the name that was looked up,
 * the path, and the text. So two runs of copies can be joined; of two with one name, the first
 * counts.
 */
#ifndef LP_KEPT_FILES_H
#define LP_KEPT_FILES_H

#include "loader/loader.h"

/* These add copies to the buffer; the second also those of all the game's pieces. A plugin is left
 * out, and so is a file that cannot be read, since loading it will say why. */
void lp_keep_rule(const leaper_loader *loader, const char *rule, lp_buffer *kept);
void lp_keep_game(const leaper_loader *loader, const char *name, lp_buffer *kept);

/* `kind` is "rule" or "game". Sets `*input` to NULL if there is no such copy. */
leaper_status lp_open_kept_file(lp_span kept, const char *kind, const char *name,
                                leaper_input **input, leaper_error *error);

#endif
