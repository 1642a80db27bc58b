#include "loader/kept_files.h"

#include "base/input.h"
#include "base/limits.h"

enum { KIND, NAME, PATH, TEXT, STRINGS };

leaper_status lp_open_kept_file(lp_span kept, const char *kind, const char *name,
                                leaper_input **input, leaper_error *error)
{
    *input = NULL;
    while (lp_length(kept)) {
        const char *strings[STRINGS];
        for (size_t i = 0; i < STRINGS; i++) {
            const char *end = memchr(kept.begin, '\0', lp_length(kept));
            if (!end)
                return LP_REFUSE(error, LP_NOWHERE, "the copy of a rule file is cut short");
            strings[i] = kept.begin;
            kept.begin = end + 1;
        }
        if (strcmp(strings[KIND], kind) == 0 && strcmp(strings[NAME], name) == 0)
            return leaper_input_from_memory(strings[TEXT], strlen(strings[TEXT]), strings[PATH],
                                            input, error);
    }
    return LEAPER_OK;
}

static leaper_status keep_file(const char *kind, const char *name, const char *path,
                               lp_buffer *kept)
{
    leaper_input *input = NULL;
    leaper_status status = leaper_input_open(path, &input, NULL);
    while (status == LEAPER_OK && !input->ended)
        status = input->bytes_read > LP_MAX_TEXT ? LEAPER_OVER_LIMIT : lp_input_fill(input, NULL);
    if (status == LEAPER_OK) {
        const lp_span text = lp_input_unread(input);
        lp_append(kept, "%s%c%s%c%s%c%.*s%c", kind, 0, name, 0, path, 0, (int)lp_length(text),
                  text.begin, 0);
    }
    leaper_input_free(input);
    return status;
}

void lp_keep_rule(const leaper_loader *loader, const char *rule, lp_buffer *kept)
{
    char *path = NULL;
    leaper_status status = lp_find_rule(loader, rule, &path, NULL);
    if (path && !lp_ends_with(path, LP_PLUGIN_EXTENSION))
        status = keep_file("rule", rule, path, kept);
    kept->failed |= status == LEAPER_NO_MEMORY;
    lp_free(path);
}

static void keep_pieces(const leaper_loader *loader, const leaper_game *game, lp_buffer *kept)
{
    for (char marked[] = "+a"; marked[1] <= 'z'; marked[1]++)
        for (const char *label = marked; label <= marked + 1; label++) {
            const char *rule = leaper_game_rule(game, label);
            const char *attack = leaper_game_attack(game, label);
            if (rule)
                lp_keep_rule(loader, rule, kept);
            if (attack != rule)
                lp_keep_rule(loader, attack, kept);
        }
}

void lp_keep_game(const leaper_loader *loader, const char *name, lp_buffer *kept)
{
    char *path = NULL;
    leaper_game *game = NULL;
    leaper_loader reader = *loader;
    leaper_status status = lp_find_game(loader, name, &path, NULL);
    if (status == LEAPER_OK)
        status = keep_file("game", name, path, kept);
    if (status == LEAPER_OK && !kept->failed) {
        reader.kept_files = (lp_span){kept->text.items, kept->text.items + kept->text.count};
        status = leaper_loader_load_game(&reader, name, &game, NULL);
    }
    if (game)
        keep_pieces(loader, game, kept);
    kept->failed |= status == LEAPER_NO_MEMORY;
    leaper_game_free(game);
    lp_free(path);
}
