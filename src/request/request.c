#include "request/request.h"

#include <assert.h>

#include "base/spelling.h"

leaper_status leaper_request_new(const char *command, leaper_request **request, leaper_error *error)
{
    const leaper_command *about = NULL;
    *request = NULL;
    for (size_t i = 0; (about = leaper_command_at(i)) && strcmp(about->name, command) != 0;)
        i++;
    if (!about)
        return LP_MISUSE(error, "unknown command '%s'", command);
    *request = lp_alloc(1, sizeof **request);
    LP_TRY(lp_allocated(*request, error));
    (*request)->given.command = (const lp_command *)about;
    return LEAPER_OK;
}

/* Answers may live on, but the search's memory does not wait for them. */
static void unload(leaper_request *request)
{
    request->is_checked = false;
    if (!request->shared)
        return;
    leaper_search_free(request->shared->search);
    request->shared->search = NULL;
    lp_shared_search_leave(request->shared);
    request->shared = NULL;
}

void leaper_request_free(leaper_request *request)
{
    if (!request)
        return;
    unload(request);
    lp_free(request->given.kept_files.begin);
    lp_free(request->given.initial_array.numbers.begin);
    lp_raw_settings_release(&request->given);
    lp_warnings_release(&request->warnings);
    lp_free(request);
}

/* ---- Settings ---- */

static leaper_status refuse_unknown(const char *name, leaper_error *error)
{
    lp_suggestion nearest = {.typed = lp_span_of(name)};
    for (size_t i = 0; i < OPTION_COUNT; i++)
        lp_consider_word(&nearest, lp_option_table[i].name);
    return lp_is_likely(&nearest)
               ? LP_MISUSE(error, "unknown setting '%s'; did you mean '%s'?", name, nearest.word)
               : LP_MISUSE(error, "unknown setting '%s'", name);
}

static leaper_status find_option(const leaper_request *request, const char *name, option_id *found,
                                 leaper_error *error)
{
    const leaper_command *command = &request->given.command->about;
    for (*found = 0; *found < OPTION_COUNT && strcmp(name, lp_option_table[*found].name) != 0;)
        ++*found;
    if (*found == OPTION_COUNT)
        return refuse_unknown(name, error);
    if (lp_option_table[*found].is_for_program ||
        !leaper_command_takes(command, &lp_option_table[*found]))
        return LP_MISUSE(error, "%s takes no --%s", command->name, name);
    return LEAPER_OK;
}

leaper_status leaper_request_set(leaper_request *request, const char *name, const char *value,
                                 leaper_error *error)
{
    option_id option = OPTION_COUNT;
    LP_TRY(find_option(request, name, &option, error));
    const char *form = lp_option_table[option].value;
    if (!form && value)
        return LP_MISUSE(error, "--%s takes no value", name);
    if (form && form[0] != '[' && (!value || (!*value && option != OPT_EMPTY)))
        return LP_MISUSE(error, "--%s needs a value: %s", name, form);
    request->is_checked = false;
    return lp_allocated(lp_raw_settings_add(&request->given, option, value ? value : ""), error);
}

leaper_status leaper_request_unset(leaper_request *request, const char *name, leaper_error *error)
{
    option_id option = OPTION_COUNT;
    LP_TRY(find_option(request, name, &option, error));
    request->is_checked = false;
    lp_raw_settings_remove(&request->given, option);
    return LEAPER_OK;
}

void leaper_request_clear(leaper_request *request)
{
    request->is_checked = false;
    while (request->given.arguments.count)
        lp_raw_settings_remove(&request->given, request->given.arguments.items[0].option);
}

void leaper_request_set_piece(leaper_request *request, const leaper_piece *piece)
{
    unload(request);
    request->given.piece = piece;
}

void leaper_request_set_board(leaper_request *request, const leaper_board *board)
{
    unload(request);
    request->given.board = board;
}

void leaper_request_set_input(leaper_request *request, leaper_input *input)
{
    unload(request);
    request->given.input = input;
}

/* Replaces a copy that the request owns. */
static leaper_status keep_bytes(leaper_request *request, lp_span *kept, lp_span bytes,
                                leaper_error *error)
{
    const size_t size = lp_length(bytes);
    if (size == lp_length(*kept) && (size == 0 || memcmp(bytes.begin, kept->begin, size) == 0))
        return LEAPER_OK;
    const char *copy = lp_copy_text(size ? bytes.begin : "", size);
    LP_TRY(lp_allocated(copy, error));
    unload(request);
    lp_free(kept->begin);
    *kept = (lp_span){copy, copy + size};
    return LEAPER_OK;
}

leaper_status lp_request_set_kept_files(leaper_request *request, lp_span files, leaper_error *error)
{
    return keep_bytes(request, &request->given.kept_files, files, error);
}

leaper_status lp_request_set_initial_array(leaper_request *request, lp_initial_array array,
                                           leaper_error *error)
{
    lp_initial_array *kept = &request->given.initial_array;
    if (kept->adds_squares != array.adds_squares)
        unload(request);
    kept->adds_squares = array.adds_squares;
    return keep_bytes(request, &kept->numbers, array.numbers, error);
}

void leaper_request_allow_plugins(leaper_request *request, bool allow)
{
    unload(request);
    request->given.allows_plugins = allow;
}

void leaper_request_set_progress(leaper_request *request, leaper_progress *progress, void *context)
{
    request->progress = progress;
    request->context = context;
    if (request->shared)
        request->shared->progress = (lp_progress){.report = progress, .context = context};
    if (request->shared && request->shared->search)
        leaper_search_set_progress(request->shared->search, progress, context);
}

/* ---- Loading ---- */

/* Takes over one use of the job, and `*spare`: a search that the job can use, or NULL. */
static leaper_status share_search(leaper_request *request, lp_job *job, leaper_search **spare,
                                  leaper_error *error)
{
    lp_shared_search *shared = lp_alloc(1, sizeof *shared);
    if (!shared) {
        lp_job_leave(job);
        return LP_NO_MEMORY(error);
    }
    *shared = (lp_shared_search){.users = 1, .job = job, .search = *spare};
    *spare = NULL;
    request->shared = shared;
    const leaper_status status = job->given.command->work_out && !job->given.command->moves_several
                                     ? lp_job_search(job, &shared->search, error)
                                     : LEAPER_OK;
    if (status != LEAPER_OK)
        unload(request);
    leaper_request_set_progress(request, request->progress, request->context);
    return status;
}

/* `spare` is the search of `earlier`. Both may be NULL. */
static leaper_status load_job(leaper_request *request, const lp_search_options *options,
                              const lp_job *earlier, leaper_search **spare, leaper_error *error)
{
    /* Copies of the request may be using a job's rules on other threads. */
    const bool is_alone = earlier && atomic_load(&earlier->users) == 1;
    lp_job *job = lp_job_new(&request->given, options, is_alone ? earlier : NULL);
    LP_TRY(lp_allocated(job, error));
    const leaper_status status = job->given.command->load(job, error);
    lp_warnings_release(&request->warnings);
    request->warnings = job->warnings;
    job->warnings = (leaper_warnings){0};
    if (status != LEAPER_OK) {
        lp_job_leave(job);
        return lp_drop_given_fix(&request->given, status, error);
    }
    const bool hands_on = earlier && lp_job_can_hand_on_search(earlier, job);
    return share_search(request, job, hands_on ? spare : &(leaper_search *){NULL}, error);
}

/* A search holds much that is costly to prepare. On the caller's board it is handed on to the next
 * job if it fits, and so are the rules. */
static leaper_status reload(leaper_request *request, const lp_search_options *options,
                            leaper_error *error)
{
    lp_shared_search *earlier = request->given.board ? request->shared : NULL;
    leaper_search *spare = NULL;
    if (earlier) {
        atomic_fetch_add(&earlier->users, 1);
        spare = earlier->search;
        earlier->search = NULL;
    }
    unload(request);
    const leaper_status status =
        load_job(request, options, earlier ? earlier->job : NULL, &spare, error);
    leaper_search_free(spare);
    if (earlier)
        lp_shared_search_leave(earlier);
    return status;
}

leaper_status leaper_request_load(leaper_request *request, leaper_error *error)
{
    lp_search_options options;
    const lp_job *job = request->shared ? request->shared->job : NULL;
    const bool is_fresh = job && !lp_job_board_has_changed(job);
    if (is_fresh && request->is_checked)
        return LEAPER_OK;
    LP_TRY(lp_read_options(&request->given, &options, &request->form, error));
    LP_TRY(lp_check_options(&request->given, &request->form, error));
    if (!is_fresh || !lp_raw_settings_loads_alike(&job->given, &request->given))
        LP_TRY(reload(request, &options, error));
    assert(request->shared);
    request->is_checked = true;
    return LEAPER_OK;
}

const leaper_warnings *leaper_request_warnings(const leaper_request *request)
{
    return &request->warnings;
}

leaper_status leaper_request_copy(leaper_request *request, leaper_request **copy,
                                  leaper_error *error)
{
    *copy = NULL;
    LP_TRY(leaper_request_load(request, error));
    leaper_request *made = lp_alloc(1, sizeof *made);
    leaper_status status =
        lp_allocated(made && lp_raw_settings_copy(&made->given, &request->given), error);
    if (status == LEAPER_OK) {
        atomic_fetch_add(&request->shared->job->users, 1);
        status = share_search(made, request->shared->job, &(leaper_search *){NULL}, error);
    }
    if (status == LEAPER_OK)
        *copy = made;
    else
        leaper_request_free(made);
    return status;
}

/* ---- What it has loaded ---- */

leaper_status leaper_request_search(leaper_request *request, leaper_search **search,
                                    leaper_error *error)
{
    *search = NULL;
    LP_TRY(leaper_request_load(request, error));
    *search = request->shared->search;
    return *search ? LEAPER_OK
                   : LP_MISUSE(error, "%s does not search", request->given.command->about.name);
}

/* Loads the request anew, so that no answer and no copy shares its job. */
static leaper_status load_alone(leaper_request *request, leaper_error *error)
{
    unload(request);
    return leaper_request_load(request, error);
}

leaper_status leaper_request_make_piece(leaper_request *request, leaper_piece **piece,
                                        leaper_error *error)
{
    *piece = NULL;
    LP_TRY(load_alone(request, error));
    lp_job *job = request->shared->job;
    *piece = job->own_piece ? job->own_piece : lp_rule_cache_take(job->rules, job->piece);
    job->own_piece = NULL;
    unload(request);
    return *piece ? LEAPER_OK : LP_MISUSE(error, "the request's settings name no piece");
}

leaper_status leaper_request_make_board(leaper_request *request, leaper_board **board,
                                        leaper_error *error)
{
    *board = NULL;
    LP_TRY(load_alone(request, error));
    *board = request->shared->job->own_board;
    request->shared->job->own_board = NULL;
    unload(request);
    return *board ? LEAPER_OK : LP_MISUSE(error, "the request's settings name no board");
}
