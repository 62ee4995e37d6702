/* What Browse exports: sheets of thumbnails, of a range of its list. */

#include "nq-browse-mode.h"
#include "nq-counter.h"
#include "nq-error.h"
#include "nq-i18n.h"

typedef struct
{
  NqCounter *counter;
  NqSelection selection;
} Subject;

static gpointer
dup_subject (NqMode *mode, guint64 first)
{
  const NqSolutionList *list = nq_browse_mode_get_list (NQ_BROWSE_MODE (mode));

  nq_board_ref (list->selection.pins);

  return g_memdup2 (&(Subject){ nq_counter_ref (list->counter), list->selection },
                    sizeof (Subject));
}

static void
free_subject (gpointer data)
{
  Subject *self = data;

  nq_counter_unref (self->counter);
  nq_board_unref (self->selection.pins);
  g_free (self);
}

static NqDocument *
make_sheets (gpointer data, guint64 first, guint count, NqProgress progress, GError **error)
{
  const Subject *self = data;
  g_autoptr (GPtrArray) solutions = nq_board_array_new ();
  g_autofree char *title = nq_narrate_list_title (self->selection);
  g_autoptr (NqListing) listing = NULL;
  NqSearchState state;
  NqBoard *solution;

  if (!nq_find_solution (self->counter, self->selection, first, progress, &solution))
    return NULL;

  if (solution == NULL)
    {
      g_autofree char *sentence = nq_narrate_past_last (first, (NqTotal){ NQ_TOTAL_UNKNOWN });

      g_set_error_literal (error, NQ_ERROR, NQ_ERROR_INVALID, sentence);
      return NULL;
    }

  g_ptr_array_add (solutions, solution);
  listing = nq_listing_new (self->selection, NQ_DIRECTION_FORWARD, solution);
  while (solutions->len < count && (state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED)
    {
      if (!nq_progress_report (progress, (double) solutions->len / count, solutions->len))
        return NULL;
      if (state == NQ_SEARCH_SOLVED)
        g_ptr_array_add (solutions, nq_listing_dup_board (listing));
    }

  return nq_contact_sheet_new (solutions, first, title);
}

const NqDocumentKind nq_contact_sheet_kind = {
  .title = N_ ("Sheet of Solutions"),
  .first_label = N_ ("First solution"),
  .count_label = N_ ("Solutions, at most"),
  .file_stem = N_ ("solutions"),
  .suggested_count = 100,
  .max_count = NQ_MAX_PAGES * NQ_BOARDS_PER_SHEET,
  .dup_subject = dup_subject,
  .free_subject = free_subject,
  .make = make_sheets,
};
