/* Listing the pieces in a loader's folders. */
#include <dirent.h>

#include "loader/loader.h"

typedef struct entry {
    char *name, *path;
    size_t rank; /* of several with one name, the lowest is the one that loads */
} entry;

typedef LP_LIST(entry) entries;

static bool add_file(entries *found, const char *folder, const char *file, size_t rank)
{
    const lp_span stem = lp_file_stem(file);
    for (size_t i = 0; i < LP_COUNT(lp_rule_extensions); i++) {
        if (file[0] == '.' || strcmp(stem.end, lp_rule_extensions[i]) != 0)
            continue;
        if (!LP_RESERVE(found, found->count + 1))
            return false;
        entry *added = &found->items[found->count++];
        *added = (entry){lp_copy_text(stem.begin, lp_length(stem)),
                         lp_format("%s/%s", folder, file), rank * LP_COUNT(lp_rule_extensions) + i};
        return added->name && added->path;
    }
    return true;
}

/* A folder that cannot be read holds no pieces, as with PATH. */
static bool add_folder(entries *found, const char *folder, size_t rank)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return true;
    bool enough_memory = true;
    for (const struct dirent *file = NULL; enough_memory && (file = readdir(listing)) != NULL;)
        enough_memory = add_file(found, folder, file->d_name, rank);
    (void)closedir(listing);
    return enough_memory;
}

static int compare_entries(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    const int order = strcmp(a->name, b->name);
    return order ? order : (a->rank > b->rank) - (a->rank < b->rank);
}

static void visit_entries(entries *found, leaper_rule_visitor *visit, void *context)
{
    lp_sort(found->items, found->count, sizeof *found->items, compare_entries);
    for (size_t i = 0; i < found->count; i++) {
        const entry *e = &found->items[i];
        if ((i == 0 || strcmp(e->name, e[-1].name) != 0) &&
            !visit(context, e->name, e->path, lp_ends_with(e->path, LP_PLUGIN_EXTENSION)))
            return;
    }
}

leaper_status leaper_loader_list(const leaper_loader *loader, leaper_rule_visitor *visit,
                                 void *context, leaper_error *error)
{
    entries found = {0};
    bool enough_memory = true;
    for (size_t i = 0; i < loader->folders.count && enough_memory; i++)
        enough_memory = add_folder(&found, loader->folders.items[i], i);
    if (enough_memory)
        visit_entries(&found, visit, context);
    for (size_t i = 0; i < found.count; i++) {
        lp_free(found.items[i].name);
        lp_free(found.items[i].path);
    }
    lp_free(found.items);
    return lp_allocated(enough_memory, error);
}
