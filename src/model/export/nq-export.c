#include "nq-export.h"

#include "nq-browse-mode.h"
#include "nq-error.h"
#include "nq-numbering.h"
#include "nq-picture-file.h"
#include "nq-play-mode.h"
#include "nq-puzzle-id.h"
#include "nq-solve-mode.h"

#define SUGGESTED_SLIDES 200
#define SUGGESTED_SOLUTIONS 100

/* All that the worker needs of the session. */
typedef struct
{
  NqExportPlan plan;
  char *path;
  const NqExportFuncs *funcs;
  NqWorker *worker;

  NqAttacks *attacks;
  char *caption;
  NqSearch *search;
  NqSelection selection;
  NqCounter *counter;
  NqPuzzleId puzzle;
} Order;

typedef struct
{
  const NqExportFuncs *funcs;
  double fraction;
  GError *error;
  GBytes *text;
  NqDocument *document;
} Report;

static void
order_free (gpointer data)
{
  Order *self = data;

  g_free (self->path);
  g_free (self->caption);
  g_clear_pointer (&self->attacks, nq_attacks_unref);
  g_clear_pointer (&self->search, nq_search_free);
  g_clear_pointer (&self->selection.pins, nq_board_unref);
  g_clear_pointer (&self->counter, nq_counter_unref);
  g_free (self);
}

static void
report_free (gpointer data)
{
  Report *self = data;

  g_clear_error (&self->error);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->document, nq_document_free);
  g_free (self);
}

static gboolean
keep_going (double fraction, gpointer data)
{
  Order *self = data;

  if (nq_worker_is_post_due (self->worker))
    nq_worker_post (self->worker, g_memdup2 (&(Report){ self->funcs, fraction }, sizeof (Report)));

  return nq_worker_is_wanted (self->worker);
}

static gboolean
watched_cb (double fraction, guint64 at_least, gpointer self)
{
  return keep_going (fraction, self);
}

/* Takes @sentence. */
static NqDocument *
fail (GError **error, char *sentence)
{
  g_set_error_literal (error, NQ_ERROR, NQ_ERROR_INVALID, sentence);
  g_free (sentence);

  return NULL;
}

static NqDocument *
make_slides (Order *self, GError **error)
{
  guint64 left;

  while ((left = self->plan.first - nq_search_count_steps (self->search)) > 0 &&
         nq_search_get_state (self->search) == NQ_SEARCH_RUNNING)
    {
      if (!keep_going (0, self))
        return NULL;
      nq_search_advance (self->search, MIN (left, nq_search_get_slice (self->search)));
    }

  return nq_slides_new (self->search, self->plan.count, error);
}

static NqDocument *
make_contact_sheet (Order *self, GError **error)
{
  g_autoptr (GPtrArray) solutions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);
  g_autofree char *title = nq_narrate_list_title (self->selection);
  g_autoptr (NqListing) listing = NULL;
  NqSearchState state;
  NqBoard *first;

  if (!nq_find_solution (self->counter, self->selection, self->plan.first,
                         (NqProgress){ watched_cb, self }, &first))
    return NULL;

  if (first == NULL)
    return fail (error, nq_narrate_past_last (self->plan.first, (NqTotal){ NQ_TOTAL_UNKNOWN }));

  g_ptr_array_add (solutions, first);
  listing = nq_listing_new (self->selection, NQ_DIRECTION_FORWARD, first);
  while (solutions->len < self->plan.count &&
         (state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED)
    {
      if (!keep_going ((double) solutions->len / self->plan.count, self))
        return NULL;
      if (state == NQ_SEARCH_SOLVED)
        g_ptr_array_add (solutions, nq_listing_dup_board (listing));
    }

  return nq_contact_sheet_new (solutions, self->plan.first, title);
}

static NqDocument *
make_worksheet (Order *self, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));
  g_autoptr (GPtrArray) puzzles =
      nq_puzzle_new_series (self->puzzle, self->plan.count, ids, NQ_NO_PROGRESS);

  return puzzles->len > 0 ? nq_worksheet_new (puzzles, ids, NQ_NO_PROGRESS)
                          : fail (error, nq_narrate_no_puzzle (self->puzzle));
}

/* Returns NULL on an error, or if the job is cancelled. */
static NqDocument *
make_document (Order *self, GError **error)
{
  switch (self->plan.kind)
    {
    case NQ_EXPORT_BOARD:
      return nq_figure_new (self->attacks, self->search, self->caption);
    case NQ_EXPORT_SLIDES:
      return make_slides (self, error);
    case NQ_EXPORT_SOLUTIONS:
      return make_contact_sheet (self, error);
    case NQ_EXPORT_PUZZLES:
      return make_worksheet (self, error);
    }

  g_assert_not_reached ();
}

static void
write_text (Order *self, Report *report)
{
  const NqBoard *board = nq_attacks_get_board (self->attacks);
  NqWriter writer = { .format = self->plan.format, .progress = { watched_cb, self } };
  g_autoptr (GString) text = g_string_new (NULL);

  if (!nq_format_can_hold (self->plan.format, board, &report->error))
    return;

  nq_writer_append (&writer, board, text);
  if (self->path == NULL)
    report->text = g_string_free_to_bytes (g_steal_pointer (&text));
  else if (nq_worker_is_wanted (self->worker))
    nq_replace_file (self->path, text->str, &report->error);
}

static gpointer
export_in_worker (NqWorker *worker, gpointer input)
{
  Order *self = input;
  Report *report = g_memdup2 (&(Report){ self->funcs }, sizeof (Report));

  self->worker = worker;
  if (!nq_format_is_picture (self->plan.format))
    write_text (self, report);
  else
    report->document = make_document (self, &report->error);

  if (report->document != NULL && self->path != NULL)
    {
      nq_write_document (report->document, self->plan.format, self->path,
                         (NqProgress){ watched_cb, self }, &report->error);
      g_clear_pointer (&report->document, nq_document_free);
    }

  if (report->error != NULL && report->error->domain == G_FILE_ERROR)
    nq_prefix_error_with_file (&report->error, self->path);

  return report;
}

static void
posted_cb (gpointer owner, gconstpointer data)
{
  const Report *report = data;

  report->funcs->advanced (owner, report->fraction);
}

static void
finished_cb (gpointer owner, gconstpointer data)
{
  Report *report = (Report *) data;

  report->funcs->finished (owner, report->error, report->text, &report->document);
}

/**
 * nq_session_get_document_kind:
 *
 * Returns: what the mode on screen can export besides its board, or else %NQ_EXPORT_BOARD
 */
NqExportKind
nq_session_get_document_kind (NqSession *session)
{
  NqMode *mode = nq_session_get_current_mode (session);

  if (NQ_IS_SOLVE_MODE (mode))
    return nq_solve_mode_can_watch (NQ_SOLVE_MODE (mode)) ? NQ_EXPORT_SLIDES : NQ_EXPORT_BOARD;

  if (NQ_IS_BROWSE_MODE (mode))
    return nq_browse_mode_can_go (NQ_BROWSE_MODE (mode), NQ_BROWSE_RANDOM) ? NQ_EXPORT_SOLUTIONS
                                                                           : NQ_EXPORT_BOARD;

  return nq_mode_get_size (mode) <= NQ_MAX_PUZZLE_SIZE ? NQ_EXPORT_PUZZLES : NQ_EXPORT_BOARD;
}

NqExportPlan
nq_export_kind_suggest_plan (NqExportKind kind)
{
  guint count = kind == NQ_EXPORT_SLIDES      ? SUGGESTED_SLIDES
                : kind == NQ_EXPORT_SOLUTIONS ? SUGGESTED_SOLUTIONS
                                              : NQ_PUZZLES_PER_SHEET;

  return (NqExportPlan){ kind, &nq_format_pdf, 1, count, TRUE };
}

guint
nq_export_kind_get_most (NqExportKind kind)
{
  return kind == NQ_EXPORT_PUZZLES     ? NQ_MAX_PUZZLES
         : kind == NQ_EXPORT_SOLUTIONS ? NQ_MAX_PAGES * NQ_BOARDS_PER_SHEET
                                       : NQ_MAX_PAGES;
}

static void
take_subject (Order *self, NqMode *mode)
{
  NqScene scene = nq_mode_get_scene (mode);

  switch (self->plan.kind)
    {
    case NQ_EXPORT_BOARD:
      self->attacks = nq_attacks_ref ((NqAttacks *) scene.attacks);
      self->search = scene.search != NULL ? nq_search_copy (scene.search) : NULL;
      self->caption = self->plan.captioned ? g_strdup (nq_mode_get_sentence (mode)) : NULL;
      break;

    case NQ_EXPORT_SLIDES:
      self->search = nq_search_copy (nq_playback_find_before (
          nq_solve_mode_get_playback (NQ_SOLVE_MODE (mode)), self->plan.first));
      break;

    case NQ_EXPORT_SOLUTIONS:
      self->selection = nq_browse_mode_get_selection (NQ_BROWSE_MODE (mode));
      self->counter = nq_counter_ref (nq_browse_mode_get_counter (NQ_BROWSE_MODE (mode)));
      nq_board_ref (self->selection.pins);
      break;

    case NQ_EXPORT_PUZZLES:
      self->puzzle = (NqPuzzleId){
        nq_mode_get_size (mode),
        nq_play_options_get (nq_play_mode_get_options (NQ_PLAY_MODE (mode))).difficulty,
        nq_pick_short_seed ()
      };
      break;
    }
}

/**
 * nq_start_export:
 * @plan: for the board, or for the session's kind of document
 * @path: (nullable): the file to write. Until all is written, the one there is left as it is
 * @funcs: static
 *
 * Returns: (transfer full): the running job
 */
NqJob *
nq_start_export (NqSession *session,
                 NqExportPlan plan,
                 const char *path,
                 const NqExportFuncs *funcs,
                 gpointer owner)
{
  static const NqJobKind kind = {
    .run = export_in_worker,
    .free_input = order_free,
    .free_message = report_free,
    .posted = posted_cb,
    .finished = finished_cb,
  };
  Order order = { plan, g_strdup (path), funcs };

  take_subject (&order, nq_session_get_current_mode (session));

  return nq_job_start (&kind, g_memdup2 (&order, sizeof order), owner);
}
